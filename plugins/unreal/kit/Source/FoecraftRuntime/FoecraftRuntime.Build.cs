using System.IO;
using UnrealBuildTool;

// Foecraft's runtime, as source. It includes nothing of Unreal's.
public class FoecraftRuntime : ModuleRules
{
	public FoecraftRuntime(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.NoPCHs;
		CppStandard = CppStandardVersion.Cpp20;
		// A game's default is fast maths, with which it would not decide as the studio does.
		FPSemantics = FPSemanticsMode.Precise;
		bEnableExceptions = true;
		bUseUnity = false;

		PrivateDependencyModuleNames.Add("Core");
		PrivateIncludePaths.Add(Path.Combine(ModuleDirectory, "ThirdParty"));
		PrivateDefinitions.Add("FOECRAFT_BUILDING=1");
		if (Target.Configuration == UnrealTargetConfiguration.Shipping)
		{
			PrivateDefinitions.Add("FOECRAFT_NO_LINK=1");
		}
		else if (Target.Platform == UnrealTargetPlatform.Win64)
		{
			PublicSystemLibraries.Add("ws2_32.lib");
		}
	}
}
