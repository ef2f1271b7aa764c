#pragma once

#include "base/problem.h"
#include "brain/callbacks.h"

namespace foe {

/// How the names of shared libraries end on this system.
#if defined(_WIN32)
inline constexpr const char* kLibraryEnding = ".dll";
#elif defined(__APPLE__)
inline constexpr const char* kLibraryEnding = ".dylib";
#else
inline constexpr const char* kLibraryEnding = ".so";
#endif

/// Loads a shared library, and so runs its code. It stays loaded while any of its callbacks lives.
/// The path is UTF-8.
Result<Callbacks> loadExtension(const std::string& path);

/// Adds callbacks, in place of any of the same kinds and names.
void addCallbacks(Callbacks& into, const Callbacks& added);

}  // namespace foe
