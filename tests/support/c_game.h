#pragma once

#include "assets/pack.h"
#include "foecraft/foecraft.h"
#include "io/failure.h"

namespace foe::test {

/// A struct of the C API, with its size set.
template <class Struct>
Struct sized(Struct given = {}) {
    given.size = sizeof given;
    return given;
}

template <class Item>
foe_array arrayOf(const std::vector<Item>& items) {
    return {items.data(), static_cast<std::uint32_t>(items.size()), sizeof(Item)};
}

/// A game with its own rules, through the C API. The enemy 3, a medic with the profile `p` if the
/// pack has that, has the ally 4 and the foes 1 and 2. The mean full health is 100.
struct CGame {
    foe_error error = sized<foe_error>();
    foe_runtime* runtime = nullptr;
    foe_battle* battle = nullptr;
    std::vector<foe_unit> units;
    /// By damage alone, the second is the best.
    std::vector<foe_option> options{sized(foe_option{.action = "slash", .target = 1, .damage = 20}),
                                    sized(foe_option{.action = "bolt", .target = 2, .damage = 30}),
                                    sized(foe_option{.action = "mend", .target = 4, .healing = 15}),
                                    sized(foe_option{.kind = FOE_ACTION_WAIT})};

    explicit CGame(const Pack& pack, std::size_t queueBytes = 0) {
        const std::string bytes = pack.save();
        const auto def = sized(foe_runtime_def{.pack = bytes.data(),
                                               .pack_size = bytes.size(),
                                               .game = "Test game",
                                               .build = "b7",
                                               .queue_bytes = queueBytes});
        must(foe_runtime_create(&def, &runtime, &error));
        must(foe_battle_create(runtime, nullptr, &battle, &error));
        for (const char* name : {"Knight", "Mage", "Medic", "Brute"}) {
            const auto id = static_cast<foe_unit_id>(units.size() + 1);
            units.push_back(sized(foe_unit{.id = id,
                                           .side = id / 3,
                                           .name = name,
                                           .intelligence = 1,
                                           .hp = id == 4 ? 50.0 : 100.0,
                                           .max_hp = 100}));
        }
        if (foe_pack_has(runtime, "profiles", "p") != 0) units[2].profile = "p";
        setUnits();
    }
    CGame(const CGame&) = delete;
    CGame& operator=(const CGame&) = delete;
    ~CGame() {
        foe_runtime_destroy(runtime);
        foe_battle_destroy(battle);
    }

    /// Throws `Failure` with the error's message.
    void must(foe_status status) const {
        if (status != FOE_OK) throw Failure(std::string(error.message));
    }

    void setUnits() {
        const foe_array all = arrayOf(units);
        must(foe_set_units(battle, &all, &error));
    }

    foe_request requestFor(foe_unit_id unit = 3) const {
        return sized(foe_request{.unit = unit, .options = arrayOf(options)});
    }

    foe_choice decide(foe_unit_id unit = 3) {
        const foe_request request = requestFor(unit);
        auto choice = sized<foe_choice>();
        must(foe_decide(battle, &request, &choice, &error));
        return choice;
    }

    void report(foe_unit_id unit = 3, const std::vector<foe_event>& events = {},
                const char* refused = nullptr) {
        const auto result =
            sized(foe_result{.unit = unit, .events = arrayOf(events), .refused = refused});
        must(foe_report_result(battle, &result, &error));
    }

    void trace(const std::string& path) {
        const auto def = sized(foe_trace_def{.path = path.c_str()});
        must(foe_trace_start(runtime, &def, &error));
    }
    void endTrace() { must(foe_trace_stop(runtime, &error)); }
};

}  // namespace foe::test
