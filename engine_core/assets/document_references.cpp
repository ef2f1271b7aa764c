#include "assets/document_references.h"

namespace foe {

void forEachReference(Value& document,
                      const std::function<void(AssetKind, std::string& id, bool isNeeded)>& visit) {
    for (Value& item : document.items()) forEachReference(item, visit);
    for (auto& [key, member] : document.members()) {
        for (const KindInfo& info : assetKinds()) {
            if (key == info.singular && member.isText()) {
                std::string id = member.text();
                visit(info.kind, id, true);
                member = std::move(id);
            } else if (key == info.row->key) {
                for (Value::Member& entry : member.members()) visit(info.kind, entry.key, false);
            }
        }
        forEachReference(member, visit);
    }
}

}  // namespace foe
