// Starts each of the runtime's sources, and stands in for the flags of its own build.
#pragma once

#ifdef __clang__
#pragma clang fp contract(off)
#pragma clang diagnostic ignored "-Weverything"
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#pragma warning(disable : 4100 4244 4267 4456 4457 4458 4459 4668 4702 4996 5030)
#endif
#ifndef NOMINMAX
#define NOMINMAX
#endif

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>
