#pragma once

#include <memory_resource>
#include <vector>

namespace foe {

/// An allocator on a memory resource. Unlike the standard one, it stays with a container's contents
/// when they are copied or moved, so that whatever is derived from pooled data is pooled too.
template <class T>
struct Pooled {
    // NOLINTBEGIN(readability-identifier-naming, google-explicit-constructor)
    using value_type = T;
    using propagate_on_container_copy_assignment = std::true_type;
    using propagate_on_container_move_assignment = std::true_type;
    using propagate_on_container_swap = std::true_type;

    Pooled(std::pmr::memory_resource* resource = std::pmr::new_delete_resource())
        : memory(resource) {}
    template <class Other>
    Pooled(const Pooled<Other>& other) : memory(other.memory) {}
    // NOLINTEND(readability-identifier-naming, google-explicit-constructor)

    T* allocate(std::size_t count) {
        return static_cast<T*>(memory->allocate(count * sizeof(T), alignof(T)));
    }
    void deallocate(T* block, std::size_t count) {
        memory->deallocate(block, count * sizeof(T), alignof(T));
    }

    bool operator==(const Pooled&) const = default;

    std::pmr::memory_resource* memory;
};

template <class T>
using PooledVector = std::vector<T, Pooled<T>>;

}  // namespace foe
