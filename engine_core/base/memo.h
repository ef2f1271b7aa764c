#pragma once

#include <cstdint>
#include <vector>

namespace foe {

/// Remembers small values under well-mixed 64-bit keys. It can only be looked up, never walked, so
/// its order cannot affect a result. A look-up is a few instructions, where `std::unordered_map`
/// divides and follows pointers; the appraiser makes hundreds for each decision.
template <class Value>
class Memo {
public:
    /// Past this many values it starts again, which bounds its memory.
    static constexpr std::size_t kMost = 16'384;

    /// Null if the key is not there. The pointer lasts until the next `add`.
    const Value* find(std::uint64_t key) const {
        const Slot& slot = slots_[placeOf(key)];
        return slot.key != 0 ? &slot.value : nullptr;
    }

    bool isFull() const { return count_ >= kMost; }

    /// The key must not be there yet.
    Value add(std::uint64_t key, Value value) {
        if (isFull()) {
            slots_.assign(slots_.size(), {});
            count_ = 0;
        }
        if (4 * ++count_ > slots_.size()) grow();
        slots_[placeOf(key)] = {key | 1U, value};
        return value;
    }

private:
    struct Slot {
        /// With its lowest bit set; 0 while the slot is empty.
        std::uint64_t key = 0;
        Value value{};
    };

    std::size_t placeOf(std::uint64_t key) const {
        std::size_t place = (key >> 32U) & mask_;
        while (slots_[place].key != (key | 1U) && slots_[place].key != 0)
            place = (place + 1) & mask_;
        return place;
    }

    void grow() {
        std::vector<Slot> old(2 * slots_.size());
        old.swap(slots_);
        mask_ = slots_.size() - 1;
        for (const Slot& slot : old) {
            if (slot.key != 0) slots_[placeOf(slot.key)] = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t mask_ = slots_.size() - 1;
    std::size_t count_ = 0;
};

}  // namespace foe
