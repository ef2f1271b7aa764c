using UnrealBuildTool;

public class Foecraft : ModuleRules
{
	public Foecraft(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new string[]
		{
			"Core", "CoreUObject", "Engine", "AIModule", "GameplayTasks", "StateTreeModule", "FoecraftRuntime"
		});
		// Packs are not assets, so a packaged game would otherwise leave them out.
		RuntimeDependencies.Add("$(ProjectDir)/Content/Foecraft/...", StagedFileType.UFS);
	}
}
