#include "FoecraftTypes.h"
#include "Modules/ModuleManager.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, Foecraft)
DEFINE_LOG_CATEGORY_STATIC(LogFoecraft, Log, All);

bool Foecraft::FCall::Ok(foe_status Status) const
{
	UE_CLOG(Status != FOE_OK && Status != FOE_REFUSED, LogFoecraft, Error, TEXT("%s"), UTF8_TO_TCHAR(Error.message));
	return Status == FOE_OK;
}
