#include "trace/binary_io.h"

namespace foe {

void BinaryWriter::grow(std::size_t bytes) {
    const auto used = static_cast<std::size_t>(at_ - out_.data());
    out_.resize(used + bytes + step_);
    step_ *= 2;
    at_ = out_.data() + used;
    end_ = out_.data() + out_.size();
}

std::string_view BinaryReader::take(std::size_t size) {
    failed_ = failed_ || size > in_.size();
    if (failed_) return {};
    const std::string_view taken = in_.substr(0, size);
    in_.remove_prefix(size);
    return taken;
}

std::uint64_t BinaryReader::whole() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !failed_ && !in_.empty(); shift += 7) {
        const auto bits = static_cast<std::uint8_t>(in_.front());
        in_.remove_prefix(1);
        value |= static_cast<std::uint64_t>(bits & 0x7FU) << shift;
        if (bits < 0x80U) return value;
    }
    failed_ = true;
    return 0;
}

void BinaryReader::one(double& value) {
    if (const std::uint64_t code = whole(); code != 0) {
        value = static_cast<double>(code - 1);
        return;
    }
    std::uint64_t bits = 0;
    unsigned shift = 0;
    for (const char byte : take(sizeof bits)) {
        bits |= static_cast<std::uint64_t>(static_cast<std::uint8_t>(byte)) << shift;
        shift += 8;
    }
    value = std::bit_cast<double>(bits);
}

std::size_t BinaryReader::count() {
    const std::uint64_t stored = whole();
    failed_ = failed_ || stored > in_.size();
    return failed_ ? 0 : static_cast<std::size_t>(stored);
}

}  // namespace foe
