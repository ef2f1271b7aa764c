#include "fuzz/mutation.h"

#include "assets/names.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "fuzz/targets.h"
#include "io/failure.h"
#include "trace/binary_io.h"
#include "trace/frames.h"

namespace foe::fuzz {
namespace {

constexpr std::array kEdges{0.0,    -1.0,  1.0,    2.0,    0.5,     1e-9,       1e-320,
                            255.0,  256.0, 1000.0, 1025.0, 65536.0, 0x1p31 - 1, -0x1p31,
                            0x1p32, 1e15,  0x1p63, 1e19,   1e308,   -1e308};
constexpr std::array kFormulas{"0",     "-5",          "1e15",    "1e-300", "1000d1000000",
                               "1 / 0", "pow(9, 999)", "3d6 - 30"};

template <class List>
auto& anyOf(List& list, Random& random) {
    return list[random.next() % list.size()];
}

/// A value, and its table if it has one.
struct Place {
    Value* value;
    const Type* type;
};

void gather(Value& value, const Type* type, std::vector<Place>& places) {
    places.push_back({&value, type});
    const Type* element = type != nullptr ? type->element.get() : nullptr;
    for (Value& item : value.items()) gather(item, element, places);
    for (auto& [key, member] : value.members()) {
        const Field* field = type != nullptr ? type->field(key) : nullptr;
        const bool isPack = type == nullptr && key == "assets";
        gather(member, isPack ? &assetsTable() : field != nullptr ? &field->type : element, places);
    }
}

Value edgeOf(const Type& type, Random& random) {
    const std::array edges{type.min, type.max, type.min + 1e-9, 0.0, 1.0};
    const double edge = std::clamp(anyOf(edges, random), type.min, std::max(type.min, type.max));
    return type.kind == FieldKind::Number || type.kind == FieldKind::Scalar ? edge
                                                                            : std::floor(edge);
}

/// Most of what it gives is valid, so that several changes can meet in one battle.
void changeWithin(const Type& type, Value& value, Random& random) {
    switch (type.kind) {
        case FieldKind::Flag: value = !value.flag(); break;
        case FieldKind::Integer:
        case FieldKind::Number:
        case FieldKind::Duration:
        case FieldKind::Scalar: value = edgeOf(type, random); break;
        case FieldKind::Choice: value = anyOf(type.choices, random).key; break;
        case FieldKind::Formula: value = anyOf(kFormulas, random); break;
        case FieldKind::Reference: {
            std::vector<std::string> ids = idsIn(projectFrom("sample").assets(), type.domain);
            ids.emplace_back();
            value = anyOf(ids, random);
            break;
        }
        case FieldKind::List:
            if (!value.isList()) break;
            if (value.items().empty() || random.chance(0.5)) {
                Value added = toValue(*type.element, type.element->blank.get());
                if (added.find("id") != nullptr)
                    added.set("id", "n" + std::to_string(random.die(99)));
                changeWithin(*type.element, added, random);
                value.items().push_back(std::move(added));
            } else {
                value.items().erase(value.items().begin() +
                                    random.die(static_cast<int>(value.items().size())) - 1);
            }
            break;
        default: break;
    }
}

void changeFreely(Value& value, const Value& other, Random& random) {
    if (value.isNumber() && random.chance(0.8)) {
        value = anyOf(kEdges, random);
    } else if (!value.items().empty() && random.chance(0.6)) {
        Value copy = anyOf(value.items(), random);
        value.items().push_back(std::move(copy));
    } else if (!value.members().empty() && random.chance(0.6)) {
        value.erase(std::string(anyOf(value.members(), random).key));
    } else {
        const std::array others{Value(), Value(""), Value::list(), Value::object(),
                                other,   other,     other};
        value = anyOf(others, random);
    }
}

const Type* tableNamedBy(std::string_view label) {
    try {
        return infoOf(parseKey(splitLabel(label).first).kind).type;
    } catch (const Failure&) {
        return nullptr;
    }
}

std::optional<std::string> withAnotherNumber(std::string text, Random& random) {
    const std::size_t start = text.find_first_of("0123456789", random.next() % (text.size() + 1));
    if (start == std::string::npos) return std::nullopt;
    const std::size_t end = std::min(text.find_first_not_of("0123456789.", start), text.size());
    return text.replace(start, end - start, Value(anyOf(kEdges, random)).digits());
}

/// Puts another value in place of one in a frame, and mends the frame's length.
std::optional<std::string> withAnotherValue(std::string_view input, Random& random) {
    const std::size_t mark = input.find(kPackMark);
    std::string_view rest =
        input.substr(mark == std::string_view::npos ? 0 : mark + kPackMark.size());
    std::vector<Frame> frames;
    while (const std::optional<Frame> frame = takeFrame(rest)) {
        if (!frame->payload.empty()) frames.push_back(*frame);
    }
    if (frames.empty() || !rest.empty()) return std::nullopt;
    const Frame& frame = anyOf(frames, random);
    std::string payload(frame.payload);
    const std::size_t at = random.next() % payload.size();
    const bool isReal = random.chance(0.5);
    std::string value;
    if (isReal) {
        double number = random.chance(0.3) ? std::nan("") : anyOf(kEdges, random);
        BinaryWriter(value).one(number);
    } else {
        const std::array<std::uint64_t, 6> wholes{random.next() % 80, 255,       5000,
                                                  INT32_MAX,          INT64_MAX, UINT64_MAX};
        BinaryWriter(value).whole(anyOf(wholes, random));
    }
    payload.replace(at, isReal && payload[at] == '\0' ? 9 : 1, value);
    const auto start = static_cast<std::size_t>(frame.bytes.data() - input.data());
    std::string changed(input.substr(0, start));
    FrameType type = frame.type;
    BinaryWriter(changed).unnamed(type).unnamed(payload);
    return changed.append(input.substr(start + frame.bytes.size()));
}

}  // namespace

std::optional<std::string> mutated(std::string_view input, Random& random) {
    if (auto changed = withAnotherValue(input, random)) return changed;
    const std::size_t start = std::min(input.find_first_of("[{"), input.size());
    Result<Value> document = parseJson(input.substr(start));
    if (!document) return withAnotherNumber(std::string(input), random);
    const Type* table = tableNamedBy(input.substr(0, start));
    const bool keepsToTables = random.chance(0.75);
    for (int left = random.die(keepsToTables ? 5 : 2); left > 0; --left) {
        std::vector<Place> places;
        gather(*document, table, places);
        const Place place = anyOf(places, random);
        if (place.type != nullptr && keepsToTables) {
            changeWithin(*place.type, *place.value, random);
        } else {
            changeFreely(*place.value, Value(*anyOf(places, random).value), random);
            if (keepsToTables) break;
        }
    }
    return std::string(input.substr(0, start)) + writeJsonLine(*document);
}

}  // namespace foe::fuzz
