#include <filesystem>

#include "base/limits.h"
#include "capi/runtime.h"
#include "foecraft/version.h"

using namespace foe;
using namespace foe::capi;

namespace {

constexpr std::size_t kQueueBytes = 16 * limits::kMebibyte;

PackPtr loadPack(Call& call, std::string_view bytes, const std::string& file) {
    if (bytes.size() > limits::kImportBytes) {
        call.fail(FOE_BAD_DATA,
                  Problems{{.message = "A pack is limited to 256 MiB.", .file = file}});
        return nullptr;
    }
    const Result<PackPtr> pack = Pack::load(bytes);
    if (pack) return *pack;
    call.fail(FOE_BAD_DATA, (file.empty() ? "" : file + ": ") + describe(pack.problems()));
    return nullptr;
}

PackPtr readPack(Call& call, const std::string& path) {
    const std::filesystem::path file(std::u8string(path.begin(), path.end()));
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    std::string bytes(error ? 0 : std::min<std::uintmax_t>(size, limits::kImportBytes + 1), '\0');
    if (!error && std::ifstream(file, std::ios::binary)
                      .read(bytes.data(), static_cast<std::streamsize>(bytes.size())))
        return loadPack(call, bytes, path);
    call.fail(FOE_IO_ERROR, path + ": It cannot be read" + (error ? ": " + error.message() : "") +
                                ". Make one with: foecraft export PROJECT --target pack --out DIR");
    return nullptr;
}

/// Runs a call on the recorder whose one possible problem is of the system's making.
template <class Body>
foe_status onRecorder(foe_runtime* runtime, foe_error* error, Body body) {
    return run(error, [&](Call& call) {
        if (!call.has(runtime, "The runtime")) return;
        if (const std::optional<Problem> fault = body(call, runtime->shared->recorder))
            call.fail(FOE_IO_ERROR, describe(*fault));
    });
}

}  // namespace

uint32_t foe_api_version() {
    return FOE_API_VERSION;
}

uint32_t foe_brain_version() {
    return kBrainVersion;
}

foe_status foe_runtime_create(const foe_runtime_def* def, foe_runtime** runtime, foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(static_cast<void*>(runtime), "The place for the runtime")) *runtime = nullptr;
        const foe_runtime_def given = call.read(def, "the definition");
        if (!call.check((given.pack == nullptr) != (given.pack_path == nullptr),
                        "Give either pack_path or pack."))
            return;
        PackPtr pack =
            given.pack_path != nullptr
                ? readPack(call, given.pack_path)
                : loadPack(call, {static_cast<const char*>(given.pack), given.pack_size}, {});
        if (!pack) return;
        Hello hello{.game = std::string(textOf(given.game)),
                    .build = std::string(textOf(given.build))};
        if (hello.game.empty()) hello.game = displayName(pack->assets(), settingsKey());
        *runtime = new foe_runtime{
            std::make_shared<Runtime>(std::move(pack), std::move(hello),
                                      given.queue_bytes > 0 ? given.queue_bytes : kQueueBytes)};
    });
}

void foe_runtime_destroy(foe_runtime* runtime) {
    destroy(runtime);
}

foe_status foe_runtime_load_pack(foe_runtime* runtime, const void* pack, size_t pack_size,
                                 foe_error* error) {
    return run(error, [&](Call& call) {
        if (!call.has(runtime, "The runtime") || !call.has(pack, "The pack")) return;
        if (const PackPtr loaded = loadPack(call, {static_cast<const char*>(pack), pack_size}, {}))
            runtime->shared->controls.change([&](Setup& setup) { setup.pack = loaded; });
    });
}

foe_status foe_set_host(foe_runtime* runtime, foe_bool isHost, foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(runtime, "The runtime")) runtime->shared->isHost = isHost != 0;
    });
}

foe_bool foe_is_host(const foe_runtime* runtime) {
    return isLive(runtime) && runtime->shared->isHost ? 1 : 0;
}

foe_status foe_link_start(foe_runtime* runtime, const foe_link_def* def, int32_t* port,
                          foe_error* error) {
    return onRecorder(
        runtime, error, [&](Call& call, Recorder& recorder) -> std::optional<Problem> {
            const foe_link_def given =
                def != nullptr ? call.read(def, "the definition") : foe_link_def{};
            LinkSettings settings{.token = std::string(textOf(given.token))};
            if (given.address != nullptr) settings.address = given.address;
            if (!call.isIn(given.port, FOE_ANY_PORT, UINT16_MAX, "The port") ||
                !call.check(
                    settings.address == LinkSettings().address || !settings.token.empty(),
                    "Listening on any address but 127.0.0.1 needs a token, which the studio must "
                    "then present."))
                return std::nullopt;
            const auto offer = [&](const char* id, std::uint32_t /*position*/) {
                if (call.has(id, "It")) settings.encounters.emplace_back(id);
            };
            if (!call.forEach<const char*>(given.encounters, "encounters", offer))
                return std::nullopt;
            if (given.port != 0)
                settings.port = static_cast<std::uint16_t>(std::max(given.port, 0));
            if (given.buffer_bytes > 0) settings.mostBytes = given.buffer_bytes;
            if (given.patience_milliseconds > 0)
                settings.patience = std::chrono::milliseconds(given.patience_milliseconds);
            const Result<std::uint16_t> opened = recorder.startLink(settings);
            if (!opened) return opened.problems().front();
            if (port != nullptr) *port = *opened;
            return std::nullopt;
        });
}

foe_status foe_link_stop(foe_runtime* runtime, foe_error* error) {
    return onRecorder(runtime, error, [](Call& /*call*/, Recorder& recorder) {
        recorder.stopLink();
        return std::nullopt;
    });
}

foe_bool foe_is_paused(const foe_runtime* runtime) {
    return isLive(runtime) && runtime->shared->controls.isPaused() ? 1 : 0;
}

foe_status foe_trace_start(foe_runtime* runtime, const foe_trace_def* def, foe_error* error) {
    return onRecorder(runtime, error, [&](Call& call, Recorder& recorder) {
        const foe_trace_def given = call.read(def, "the definition");
        return call.has(given.path, "The path") ? recorder.startTrace(given.path, given.waits != 0)
                                                : std::nullopt;
    });
}

foe_status foe_trace_flush(foe_runtime* runtime, foe_error* error) {
    return onRecorder(runtime, error,
                      [](Call& /*call*/, Recorder& recorder) { return recorder.flush(); });
}

foe_status foe_trace_stop(foe_runtime* runtime, foe_error* error) {
    return onRecorder(runtime, error,
                      [](Call& /*call*/, Recorder& recorder) { return recorder.stopTrace(); });
}

foe_status foe_rolling_trace_start(foe_runtime* runtime, size_t bytes, foe_error* error) {
    return onRecorder(runtime, error, [&](Call& /*call*/, Recorder& recorder) {
        recorder.keepRollingTrace(bytes);
        return std::nullopt;
    });
}

foe_status foe_rolling_trace_save(foe_runtime* runtime, const char* path, const char* note,
                                  foe_error* error) {
    return onRecorder(runtime, error, [&](Call& call, Recorder& recorder) {
        return call.has(path, "The path")
                   ? recorder.saveRollingTrace(path, std::string(textOf(note)))
                   : std::nullopt;
    });
}

foe_status foe_get_recording(const foe_runtime* runtime, foe_recording* recording,
                             foe_error* error) {
    return run(error, [&](Call& call) {
        if (!call.has(runtime, "The runtime") || !call.fits(recording, "the recording")) return;
        const Recorder& recorder = runtime->shared->recorder;
        Call::write(recording,
                    {0, recorder.isConnected() ? 1 : 0, recorder.decisions(), recorder.dropped()});
    });
}
