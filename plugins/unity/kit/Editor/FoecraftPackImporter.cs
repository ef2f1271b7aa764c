using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Foecraft
{
    /// <summary>Makes an asset of a .foepack file and the reference decisions beside it.</summary>
    [ScriptedImporter(1, "foepack")]
    public sealed class FoecraftPackImporter : ScriptedImporter
    {
        // It calls nothing native, since the library may be imported after the pack.
        public override void OnImportAsset(AssetImportContext context)
        {
            string reference = Path.ChangeExtension(context.assetPath, "foeref");
            context.DependsOnSourceAsset(reference);
            var pack = ScriptableObject.CreateInstance<FoecraftPack>();
            pack.contents = File.ReadAllBytes(context.assetPath);
            pack.reference = File.Exists(reference) ? File.ReadAllBytes(reference) : new byte[0];
            context.AddObjectToAsset("pack", pack);
            context.SetMainObject(pack);
        }
    }
}
