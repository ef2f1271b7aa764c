using System;
using System.Runtime.InteropServices;

namespace Foecraft
{
    /// <summary>Something of the native library's. Dispose of it, or leave it to the collector.</summary>
    public abstract class Handle : SafeHandle
    {
        internal Handle(IntPtr pointer, Handle parent) : base(IntPtr.Zero, true)
        {
            SetHandle(pointer);
            Parent = parent;
        }

        /// <summary>Kept alive, since a runtime holds the callbacks that its battles ask.</summary>
        internal Handle Parent { get; }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>It is not freed between these two. The first throws if it has been.</summary>
        internal virtual IntPtr Acquire()
        {
            bool isHeld = false;
            DangerousAddRef(ref isHeld);
            return handle;
        }

        internal virtual void Release() => DangerousRelease();
    }

    public sealed partial class Runtime : Handle
    {
        internal Runtime(IntPtr pointer, Handle parent) : base(pointer, parent) { }

        protected override bool ReleaseHandle()
        {
            Native.foe_runtime_destroy(handle);
            return true;
        }
    }

    public sealed partial class Battle : Handle
    {
        internal Battle(IntPtr pointer, Handle parent) : base(pointer, parent) { }

        /// <summary>Carries out a command, unless the referee refuses it.</summary>
        public bool TryCommand(Command command, out string reason) => Unless(() => Command(command), out reason);

        /// <summary>The same answer, without carrying it out.</summary>
        public bool Allows(Command command, out string reason) => Unless(() => Check(command), out reason);

        /// <summary>False while another has the side.</summary>
        public bool TryClaimSide(uint side, string claimant)
        {
            string reason;
            return Unless(() => ClaimSide(side, claimant), out reason);
        }

        static bool Unless(Action call, out string reason)
        {
            reason = null;
            try
            {
                call();
            }
            catch (FoecraftException refusal) when (refusal.Status == Status.Refused)
            {
                reason = refusal.Message;
            }
            return reason == null;
        }

        protected override bool ReleaseHandle()
        {
            Native.foe_battle_destroy(handle);
            return true;
        }
    }

    public sealed partial class Difficulty : Handle
    {
        internal Difficulty(IntPtr pointer, Handle parent) : base(pointer, parent) { }

        protected override bool ReleaseHandle()
        {
            Native.foe_difficulty_destroy(handle);
            return true;
        }
    }

    public sealed partial class View : Handle
    {
        internal View(IntPtr pointer, Handle parent) : base(pointer, parent) { }

        // A battle's view is fetched at each use, so that it is never stale.
        internal override IntPtr Acquire() => Parent == null ? base.Acquire() : Native.foe_battle_view(Parent.Acquire());

        internal override void Release()
        {
            if (Parent == null) base.Release();
            else Parent.Release();
        }

        protected override bool ReleaseHandle() => true;
    }

    internal static partial class Native
    {
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void foe_runtime_destroy(IntPtr runtime);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void foe_battle_destroy(IntPtr battle);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void foe_difficulty_destroy(IntPtr difficulty);
    }
}
