using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
#if UNITY_5_3_OR_NEWER
using AOT;
#endif

namespace Foecraft
{
    /// <summary>The raw value of the view's one option.</summary>
    public delegate double Scorer(View view);

    /// <summary>Asked of each unit that the condition's "who" stands for.</summary>
    public delegate bool Condition(View view, uint subject);

    /// <summary>Has the last word, by changing the pick. The view's options are best first.</summary>
    public delegate void Policy(View view, Pick pick);

    // A callback's view lasts for the call. What it throws comes out of the call that asked it.
    public sealed partial class Runtime
    {
        readonly List<Entry> entries = new List<Entry>();

        public void AddScorer(string name, Scorer scorer) =>
            Add(name, scorer, new Native.foe_callback { scorer = ScorerPointer });

        public void AddCondition(string name, Condition condition) =>
            Add(name, condition, new Native.foe_callback { condition = ConditionPointer });

        public void AddPolicy(string name, Policy policy) =>
            Add(name, policy, new Native.foe_callback { policy = PolicyPointer });

        void Add(string name, Delegate body, Native.foe_callback callback)
        {
            if (body == null) throw new ArgumentNullException(nameof(body));
            var entry = new Entry(body);
            lock (entries) entries.Add(entry);
            using (var scratch = new Scratch())
            {
                callback.size = Scratch.SizeOf<Native.foe_callback>();
                callback.name = scratch.Text(name);
                callback.user = GCHandle.ToIntPtr(entry.Link);
                scratch.Check(Native.foe_add_callback(scratch.Hold(this), ref callback, scratch.Error));
            }
        }

        // The library's link to it is weak, so that a callback may refer to its runtime.
        sealed class Entry
        {
            public readonly Delegate Body;
            public GCHandle Link;

            public Entry(Delegate body)
            {
                Body = body;
                Link = GCHandle.Alloc(this, GCHandleType.Weak);
            }

            ~Entry()
            {
                Link.Free();
            }
        }

        // IL2CPP calls back only static methods, so these three serve all.
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate double NativeScorer(IntPtr user, IntPtr view);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int NativeCondition(IntPtr user, IntPtr view, uint subject);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void NativePolicy(IntPtr user, IntPtr view, IntPtr pick);

        static readonly NativeScorer KeptScorer = AskScorer;
        static readonly NativeCondition KeptCondition = AskCondition;
        static readonly NativePolicy KeptPolicy = AskPolicy;
        static readonly IntPtr ScorerPointer = Marshal.GetFunctionPointerForDelegate(KeptScorer);
        static readonly IntPtr ConditionPointer = Marshal.GetFunctionPointerForDelegate(KeptCondition);
        static readonly IntPtr PolicyPointer = Marshal.GetFunctionPointerForDelegate(KeptPolicy);

        [MonoPInvokeCallback(typeof(NativeScorer))]
        static double AskScorer(IntPtr user, IntPtr view) => Ask(user, view, (body, seen) => ((Scorer)body)(seen));

        [MonoPInvokeCallback(typeof(NativeCondition))]
        static int AskCondition(IntPtr user, IntPtr view, uint subject) =>
            Ask(user, view, (body, seen) => ((Condition)body)(seen, subject) ? 1 : 0);

        [MonoPInvokeCallback(typeof(NativePolicy))]
        static void AskPolicy(IntPtr user, IntPtr view, IntPtr place) => Ask(user, view, (body, seen) =>
        {
            var native = Marshal.PtrToStructure<Native.foe_pick>(place);
            var pick = new Pick { Option = native.option };
            ((Policy)body)(seen, pick);
            native.option = pick.Option;
            native.target = pick.Target;
            Marshal.StructureToPtr(native, place, false);
            return 0;
        });

        static T Ask<T>(IntPtr user, IntPtr pointer, Func<Delegate, View, T> ask)
        {
            Scratch.CallbackDepth++;
            try
            {
                using (var view = new View(pointer, null))
                    return ask(((Entry)GCHandle.FromIntPtr(user).Target).Body, view);
            }
            catch (Exception thrown)
            {
                Scratch.Thrown = Scratch.Thrown ?? ExceptionDispatchInfo.Capture(thrown);
                return default(T);
            }
            finally
            {
                Scratch.CallbackDepth--;
            }
        }
    }

    internal static partial class Native
    {
        [StructLayout(LayoutKind.Sequential)]
        public struct foe_callback
        {
            public uint size;
            public IntPtr name, scorer, condition, policy, user;
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status foe_add_callback(IntPtr runtime, ref foe_callback callback, IntPtr error);
    }

#if !UNITY_5_3_OR_NEWER
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
#endif
}
