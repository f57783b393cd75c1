#pragma once

#include <QtGlobal>

/// libzip and libmicrohttpd bring in two libraries of cryptography that Adjutant never calls, and loading those cost a
/// twelfth of its start. So on Linux each is loaded when it is first used: see link_late() in cmake/Toolchain.cmake.
/// LATE(name) is that function of the file's library. It throws an Error if the library is not installed.
#ifdef ADJUTANT_LATE_LIBRARY
#define LATE(name)                                                                                                     \
    ([] {                                                                                                              \
        static const QFunctionPointer found = adjutant::lateFunction(ADJUTANT_LATE_LIBRARY, #name);                    \
        return reinterpret_cast<decltype(&(name))>(found);                                                             \
    }())
#else
#define LATE(name) (&(name))
#endif

namespace adjutant {

QFunctionPointer lateFunction(const char* library, const char* name);

} // namespace adjutant
