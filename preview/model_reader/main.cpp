// The only program that links Assimp. The studio and the command line start it, so that a model
// which crashes the loader takes nothing else down:
//
//     foecraft-model-reader models FILE...
//     foecraft-model-reader z-up-models FILE...
//     foecraft-model-reader level METRES_A_UNIT FILE...
//
// It writes a `Reading` of each file to its standard output.

#include <cstdio>
#include <span>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#endif

// AddressSanitizer reserves terabytes, so it cannot run under a limit on memory.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define FOECRAFT_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define FOECRAFT_SANITIZED
#endif

#include "base/limits.h"
#include "base/text.h"
#include "io/files.h"
#include "model_reader/level.h"
#include "model_reader/measuring.h"

namespace {

using namespace foe;

void prepareProcess() {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#else
    const rlimit noCoreDump{};
    setrlimit(RLIMIT_CORE, &noCoreDump);
#ifndef FOECRAFT_SANITIZED
    // A damaged count can ask for all the memory that there is.
    constexpr rlim_t kMostMemory = 4096 * limits::kMebibyte;
    const rlimit memory{kMostMemory, kMostMemory};
    setrlimit(RLIMIT_AS, &memory);
#endif
#endif
}

Reading modelOf(const std::vector<SceneNode>& nodes, bool isZUp) {
    Mesh whole;
    for (const SceneNode& node : nodes)
        whole.insert(whole.end(), node.triangles.begin(), node.triangles.end());
    for (Triangle& triangle : isZUp ? std::span(whole) : std::span<Triangle>()) {
        for (Vec3& corner : triangle.corners) corner = {corner.x, corner.z, -corner.y};
    }
    return {{readingOf(whole, groundUnder(boundsOf(whole)))}};
}

/// Without a scale, it is read as one model.
Reading readOne(const char* file, double levelScale, bool isObjZUp) {
    std::vector<std::string> opened;
    Reading reading;
    try {
        const std::vector<SceneNode> nodes = readScene(pathFrom(file), opened);
        reading = levelScale > 0 ? levelOf(nodes, 1 / levelScale)
                                 : modelOf(nodes, isObjZUp && lowerCase(file).ends_with(".obj"));
        if (reading.models.empty()) reading = failedReading("All of it is scaled to nothing.");
    } catch (const std::bad_alloc&) {
        reading = failedReading("It needs more than 4 GiB of memory. It is probably damaged.");
    } catch (const std::exception& error) {
        reading = failedReading(error.what());
    }
    reading.models.front().files = std::move(opened);
    return reading;
}

}  // namespace

int main(int count, char** values) {
    const std::span<char*> words(values, static_cast<std::size_t>(count));
    const std::string_view verb = count > 2 ? words[1] : "";
    const double scale = verb == "level" ? parseNumber(words[2]).value_or(0) : 0;
    if (!verb.ends_with("models") && scale <= 0) {
        std::fputs("Foecraft runs this by itself. See: foecraft roles scan --help\n", stderr);
        return 2;
    }
    prepareProcess();
    for (const char* file : words.subspan(scale > 0 ? 3 : 2)) {
        const std::string bytes = framed(readOne(file, scale, verb == "z-up-models"));
        if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
            std::fflush(stdout) != 0)
            return 1;
    }
    return 0;
}
