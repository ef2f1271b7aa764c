// As much of Unity's interface as the package names, so that Mono can compile and run it.
using System;

namespace AOT
{
    public sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}

namespace UnityEngine
{
    public class Object { }

    public class MonoBehaviour : Object
    {
        public T GetComponent<T>() => throw new NotSupportedException();
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : new() => new T();
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    public static class Application
    {
        public static string productName = "Tour", version = "1";
    }

    public static class Time
    {
        public static float deltaTime = 1;
    }

    public static class Debug
    {
        public static bool isDebugBuild = false;
        public static void Log(object message) => Console.WriteLine(message);
        public static void LogWarning(object message, Object context) => Console.Error.WriteLine(message);
    }

    public static class GUILayout
    {
        public static void Label(string text) { }
        public static bool Button(string text) => false;
    }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public sealed class HideInInspector : Attribute { }
    public sealed class PreferBinarySerialization : Attribute { }
}

namespace UnityEditor.AssetImporters
{
    public sealed class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string extension) { }
    }

    public abstract class ScriptedImporter
    {
        public abstract void OnImportAsset(AssetImportContext context);
    }

    public sealed class AssetImportContext
    {
        public string assetPath;
        public UnityEngine.Object mainObject;

        public void DependsOnSourceAsset(string path) { }
        public void AddObjectToAsset(string identifier, UnityEngine.Object added) { }
        public void SetMainObject(UnityEngine.Object main) => mainObject = main;
    }
}
