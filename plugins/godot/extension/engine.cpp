#include "godot/extension/engine.h"

namespace foe::godot {

Engine& engine() {
    static Engine functions{};
    return functions;
}

bool Engine::find(FindFunction lookUp) {
    bool hasAll = true;
    const auto take = [&]<class Function>(Function& into, const char* name) {
        into = reinterpret_cast<Function>(lookUp(name));
        hasAll = hasAll && into != nullptr;
    };
    take(copyVariant, "variant_new_copy");
    take(destroyVariant, "variant_destroy");
    take(typeOf, "variant_get_type");
    take(construct, "variant_construct");
    take(call, "variant_call");
    take(get, "variant_get");
    take(set, "variant_set");
    take(isTrue, "variant_booleanize");
    take(stringify, "variant_stringify");
    take(wrapperOf, "get_variant_from_type_constructor");
    take(unwrapperOf, "get_variant_to_type_constructor");
    take(destructorOf, "variant_get_ptr_destructor");
    take(makeString, "string_new_with_utf8_chars_and_len");
    take(readString, "string_to_utf8_chars");
    take(makeName, "string_name_new_with_latin1_chars");
    take(byteAt, "packed_byte_array_operator_index_const");
    take(addClass, "classdb_register_extension_class2");
    take(addMethod, "classdb_register_extension_class_method");
    take(removeClass, "classdb_unregister_extension_class");
    return hasAll;
}

}  // namespace foe::godot
