class_name FoecraftPack
extends Resource
## An exported Foecraft project. Being a resource, it goes into the game when that is exported.

## The contents of the .foepack file.
@export_storage var contents: String
## Decisions that the studio made with it.
@export_storage var reference: String

var _runtime: FoecraftRuntime


## The one runtime that all users of this pack share; null, with an error, if it cannot be loaded.
func runtime() -> FoecraftRuntime:
	if _runtime == null:
		_runtime = Foecraft.create_runtime({
			pack = contents.to_utf8_buffer(),
			game = ProjectSettings.get_setting("application/config/name", ""),
			build = ProjectSettings.get_setting("application/config/version", ""),
		})
	return _runtime


## Proves that this library decides as the studio did. It gives how many decisions agree; or 0, with
## an error that names the first that does not.
func verify() -> int:
	var fresh := Foecraft.create_runtime({pack = contents.to_utf8_buffer()})
	return fresh.check_reference(reference.to_utf8_buffer()) if fresh != null else 0
