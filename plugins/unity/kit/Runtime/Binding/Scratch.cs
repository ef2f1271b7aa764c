using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Foecraft
{
    /// <summary>In metres, Y up, right-handed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public double X, Y, Z;

        public Vec3(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A call failed, and changed nothing.</summary>
    public sealed class FoecraftException : Exception
    {
        public Status Status { get; }

        public FoecraftException(Status status, string message) : base(message)
        {
            Status = status;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeArray
    {
        public IntPtr items;
        public uint count, stride;
    }

    internal static partial class Native
    {
        const string Library = "foecraft";
    }

    /// <summary>All that one call's arguments point to.</summary>
    internal sealed class Scratch : IDisposable
    {
        const int ErrorSize = 1024, MessageOffset = 8;

        /// <summary>What a callback threw, which waits until the library has returned.</summary>
        [ThreadStatic] internal static ExceptionDispatchInfo Thrown;
        [ThreadStatic] internal static int CallbackDepth;

        readonly List<IntPtr> blocks = new List<IntPtr>();
        readonly List<Handle> held = new List<Handle>();
        IntPtr error;

        public IntPtr Error
        {
            get
            {
                error = Allocate(ErrorSize);
                Marshal.WriteInt32(error, ErrorSize);
                return error;
            }
        }

        public void Check(Status status)
        {
            if (Thrown != null && CallbackDepth == 0)
            {
                ExceptionDispatchInfo thrown = Thrown;
                Thrown = null;
                thrown.Throw();
            }
            if (status != Status.Ok) throw new FoecraftException(status, TextAt(error + MessageOffset));
        }

        public void Dispose()
        {
            blocks.ForEach(Marshal.FreeHGlobal);
            held.ForEach(handle => handle.Release());
        }

        public IntPtr Hold(Handle handle)
        {
            if (handle == null) return IntPtr.Zero;
            IntPtr pointer = handle.Acquire();
            held.Add(handle);
            return pointer;
        }

        public IntPtr Text(string text) => text == null ? IntPtr.Zero : Bytes(Encoding.UTF8.GetBytes(text));

        public IntPtr Bytes(byte[] bytes)
        {
            if (bytes == null) return IntPtr.Zero;
            IntPtr block = Allocate(bytes.Length + 1);
            Marshal.Copy(bytes, 0, block, bytes.Length);
            Marshal.WriteByte(block, bytes.Length, 0);
            return block;
        }

        public IntPtr Maybe(double? number) => number == null ? IntPtr.Zero : Bytes(BitConverter.GetBytes(number.Value));

        // An empty list is not the same as none, so it too points somewhere.
        public NativeArray Items<T, TNative>(IList<T> list, Func<T, TNative> lower) where TNative : struct
        {
            if (list == null) return default(NativeArray);
            int stride = Marshal.SizeOf<TNative>();
            IntPtr items = Allocate(stride * list.Count + 1);
            for (int i = 0; i < list.Count; i++) Marshal.StructureToPtr(lower(list[i]), items + i * stride, false);
            return new NativeArray { items = items, count = (uint)list.Count, stride = (uint)stride };
        }

        public static uint SizeOf<T>() => (uint)Marshal.SizeOf<T>();

        public static UIntPtr SizeOf(byte[] bytes) => (UIntPtr)(bytes?.Length ?? 0);

        public static string TextIn(byte[] bytes) => Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));

        public static string TextAt(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        IntPtr Allocate(int size)
        {
            blocks.Add(Marshal.AllocHGlobal(size));
            return blocks[blocks.Count - 1];
        }
    }
}
