// libFuzzer's entry points. `--target=NAME` chooses what is fed, and `--seeds=FOLDER` after it
// writes its seeds there. With no target, it lists them.

#include <fstream>
#include <iostream>

#include "fuzz/mutation.h"
#include "fuzz/targets.h"
#include "io/failure.h"

namespace {

const foe::fuzz::Target* chosen = nullptr;

void writeSeeds(const std::filesystem::path& corpus) {
    create_directories(corpus);
    int number = 0;
    for (const std::string& seed : chosen->seeds())
        std::ofstream(corpus / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* count, char*** arguments) try {
    for (const std::string_view word : std::span(*arguments, *count)) {
        const std::string_view value = word.substr(word.find('=') + 1);
        if (word.starts_with("--target=")) chosen = &foe::fuzz::targetCalled(value);
        if (word.starts_with("--seeds=") && chosen != nullptr) writeSeeds(value);
    }
    if (chosen != nullptr) return 0;
    for (const foe::fuzz::Target& target : foe::fuzz::targets()) std::cout << target.name << '\n';
    std::exit(0);
} catch (const foe::Failure& failure) {
    std::cerr << failure.what() << '\n';
    std::exit(2);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    feed(*chosen, {reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    foe::Random random(seed);
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const bool hasShape =
        input.ends_with('}') || input.ends_with(']') || input.find('\0') != std::string_view::npos;
    const std::optional<std::string> changed =
        random.chance(hasShape ? 0.85 : 0.15) ? foe::fuzz::mutated(input, random) : std::nullopt;
    if (!changed || changed->size() > room) return LLVMFuzzerMutate(data, size, room);
    return changed->copy(reinterpret_cast<char*>(data), room);
}
}
// NOLINTEND(readability-identifier-naming)
