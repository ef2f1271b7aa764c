using System;
using UnityEngine;

namespace Foecraft
{
    /// <summary>An exported Foecraft project, as imported from its .foepack file.</summary>
    [PreferBinarySerialization]
    public sealed class FoecraftPack : ScriptableObject
    {
        [HideInInspector] public byte[] contents;
        [HideInInspector] public byte[] reference;

        [NonSerialized] Runtime runtime;

        /// <summary>The one runtime that all users of this pack share.</summary>
        public Runtime Runtime => runtime ?? (runtime = Foe.CreateRuntime(
            new RuntimeDef { Pack = contents, Game = Application.productName, Build = Application.version }));

        /// <summary>
        /// Proves that this library decides as the studio did. It gives how many decisions agree, and
        /// throws at the first that does not.
        /// </summary>
        public uint Verify()
        {
            using (Runtime fresh = Foe.CreateRuntime(new RuntimeDef { Pack = contents }))
                return fresh.CheckReference(reference);
        }

        // Before scripts reload, so that the link gives up its port.
        void OnDisable()
        {
            runtime?.LinkStop();
            runtime?.Dispose();
            runtime = null;
        }
    }

    /// <summary>Unity's space is left-handed and Foecraft's right-handed, so Z changes sign.</summary>
    public static class FoecraftSpace
    {
        public static Vector3 ToUnity(this Vec3 place) => new Vector3((float)place.X, (float)place.Y, (float)-place.Z);

        public static Vec3 ToFoecraft(this Vector3 place) => new Vec3(place.x, place.y, -place.z);
    }
}
