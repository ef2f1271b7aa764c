#include "capi/handles.h"

#include <array>
#include <atomic>

namespace foe::capi {
namespace {

/// The memory of the latest handles to be destroyed, for as long as the library is loaded.
struct Retired {
    std::array<std::atomic<void*>, 256> blocks{};
    std::atomic<std::size_t> count = 0;

    ~Retired() {
        for (std::atomic<void*>& block : blocks) ::operator delete(block.exchange(nullptr));
    }
};

constinit Retired retired;

}  // namespace

void retire(void* memory, std::size_t size) {
    std::memset(memory, 0, size);
    ::operator delete(retired.blocks[retired.count++ % retired.blocks.size()].exchange(memory));
}

}  // namespace foe::capi
