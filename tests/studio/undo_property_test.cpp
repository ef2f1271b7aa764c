#include "assets/names.h"
#include "assets/path.h"
#include "assets/value_io.h"
#include "document/document.h"
#include "io/failure.h"
#include "project/editing.h"
#include "project/scalar_edits.h"
#include "support/property.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// Makes the edits that the studio's panels make, on assets and fields drawn at random.
class Meddler {
public:
    Meddler(Document& document, std::uint64_t seed) : document_(document), random_(seed) {}

    void act() {
        const std::vector<AssetKey> keys = project().folder().keys();
        // Few enough that one asset is often edited, renamed and deleted in turn.
        const AssetKey key =
            touched_.empty() || random_.chance(0.4) ? among(keys) : among(touched_);
        if (!document_.isEditable(key)) return;
        touched_.push_back(key);
        const int kind = key == settingsKey() ? 10 : random_.die(10);
        if (kind == 1) document_.change("Delete", {{key, std::nullopt}});
        if (kind == 2) touched_.push_back(document_.create(key.kind, "Copy", key.id));
        if (kind == 3) rename(key);
        if (kind == 4) document_.save(nullptr);
        if (kind == 5) document_.undoStack().undo();
        if (kind > 5) editWithin(key, *infoOf(key.kind).type, "", project().effective(key));
        if (random_.chance(0.5)) document_.endGesture();
    }

private:
    const Project& project() const { return document_.project(); }

    template <class List>
    typename List::value_type among(const List& list) {
        return list[static_cast<std::size_t>(random_.die(static_cast<int>(list.size())) - 1)];
    }

    void rename(const AssetKey& key) {
        const std::string id = random_.chance(0.3)
                                   ? nameFromId(key.id.substr(0, 1)) + key.id.substr(1)
                                   : freeId(project(), key.kind, "other");
        document_.rename(key, "Renamed", id);
        touched_.push_back({key.kind, id});
    }

    Value anyValue(const Type& type, const Value& now) {
        switch (type.kind) {
            case FieldKind::Flag: return !now.flag();
            case FieldKind::Integer:
            case FieldKind::Duration: return random_.die(5);
            case FieldKind::Number: return random_.unit();
            case FieldKind::Choice: return among(type.choices).key;
            case FieldKind::Scalar:
                return toValue(
                    withKeyAt(fromValue<Scalar>(type, now), {random_.unit(), random_.unit()})
                        .scalar);
            default: break;
        }
        const std::vector<std::string> ids = idsIn(project().assets(), type.domain);
        return type.kind == FieldKind::Reference && !ids.empty() ? among(ids) : "word";
    }

    void editWithin(const AssetKey& key, const Type& type, const std::string& path,
                    const Value& now) {
        if (!path.empty() && random_.chance(0.1)) {
            document_.setField(key, path, {});
        } else if (type.kind == FieldKind::Record) {
            const Field* field = &type.fields[static_cast<std::size_t>(
                random_.die(static_cast<int>(type.fields.size())) - 1)];
            if (!field->hidden)
                editWithin(key, field->type, childPath(path, field->key), now[field->key]);
        } else if (type.kind == FieldKind::Map) {
            const std::string entry = anyValue(*type.key, {}).text();
            document_.setField(key, childPath(path, entry), anyValue(*type.element, now[entry]));
        } else if (type.kind == FieldKind::List) {
            const auto entry =
                static_cast<std::size_t>(random_.die(static_cast<int>(now.items().size()) + 1) - 1);
            const std::string at = childPath(path, std::to_string(entry));
            if (entry == now.items().size())
                document_.setOnce(key, at, newEntry(project(), key, path));
            if (entry < now.items().size()) editWithin(key, *type.element, at, now.items()[entry]);
            if (entry > 0)
                document_.setOnce(key, path,
                                  withEntryMoved(ownList(project(), key, path), entry, 0));
        } else {
            document_.setField(key, path, anyValue(type, now));
        }
    }

    Document& document_;
    Random random_;
    std::vector<AssetKey> touched_;
};

}  // namespace

class UndoPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfEditsUndoneRestoresTheSameBytes() {
        const ScratchProject scratch;
        const auto before = scratch.snapshot();
        Document document;
        int changed = 0;
        QVERIFY(alwaysHolds([&](std::uint64_t seed) {
            document.open(Project(scratch.path()));
            Meddler meddler(document, deriveSeed(seed, static_cast<std::uint64_t>(changed)));
            for (int i = 0; i < 25; ++i) meddler.act();
            document.save(nullptr);
            changed += scratch.snapshot() != before ? 1 : 0;
            const std::string kept = describe(document.project().problems());
            const std::string fresh = describe(Project(scratch.path()).problems());
            document.undoStack().setIndex(0);
            document.save(nullptr);
            RC_ASSERT(scratch.snapshot() == before);
            RC_ASSERT(kept == fresh);
        }));
        QVERIFY(changed > 90);
    }
};

FOE_TEST(UndoPropertyTest)
#include "undo_property_test.moc"
