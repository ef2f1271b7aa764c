#pragma once

namespace foe::bench {

/// Adds the benchmarks of the Combat roles workspace with 20,000 models. Each reports `figure`, in
/// ms.
void registerPropFigures();

}  // namespace foe::bench
