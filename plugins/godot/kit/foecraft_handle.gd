class_name FoecraftHandle
extends RefCounted
## Something of the native library's. It is freed with its last reference.

var _id: int


func _init(id: int) -> void:
	_id = id


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		FoecraftNative.invoke("release", [_id])


static func _call(function: String, arguments: Array, if_failed: Variant) -> Variant:
	const REFUSED = 4
	var answer: Variant = FoecraftNative.invoke(function, arguments)
	if answer != null:
		return answer
	if FoecraftNative.invoke("last_status", []) != REFUSED:
		push_error("Foecraft: %s: %s" % [function, FoecraftNative.invoke("last_error", [])])
	return if_failed


static func _with_global_path(def: Dictionary, key: String) -> Dictionary:
	if def.get(key) is not String:
		return def
	return def.merged({key: ProjectSettings.globalize_path(def[key])}, true)
