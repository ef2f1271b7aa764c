class_name FoecraftPack
extends Resource
## An exported Foecraft project. Being a resource, it goes into the game when that is exported.

## The contents of the .foepack file.
@export_storage var contents: String
## Decisions that the studio made with it.
@export_storage var reference: String

var _runtime: FoecraftRuntime
var _was_client := false


## The one runtime that all users of this pack share; null, with an error, if it cannot be loaded.
func runtime() -> FoecraftRuntime:
	if _runtime == null:
		_runtime = Foecraft.create_runtime({
			pack = contents.to_utf8_buffer(),
			game = ProjectSettings.get_setting("application/config/name", ""),
			build = ProjectSettings.get_setting("application/config/version", ""),
		})
	return _runtime


## Makes the runtime a host or not, but only as Godot's own networking changes. A game with networking
## of its own calls [method FoecraftRuntime.set_host].
func follow(network: MultiplayerAPI) -> void:
	var is_client := network.has_multiplayer_peer() and not network.is_server()
	if is_client != _was_client and runtime() != null:
		_was_client = is_client
		runtime().set_host(not is_client)


## Proves that this library decides as the studio did. It gives how many decisions agree; or 0, with
## an error that names the first that does not.
func verify() -> int:
	var fresh := Foecraft.create_runtime({pack = contents.to_utf8_buffer()})
	return fresh.check_reference(reference.to_utf8_buffer()) if fresh != null else 0
