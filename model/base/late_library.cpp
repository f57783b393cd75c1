#include "model/base/late_library.h"

#include "model/base/error.h"

#include <QLibrary>

namespace adjutant {

QFunctionPointer lateFunction(const char* library, const char* name) {
    QLibrary loaded(library); // which stays loaded
    const QFunctionPointer function = loaded.resolve(name);
    if (!function)
        throw Error(msg("This needs the system's library %1, which cannot be loaded: %2", QString(library),
                        loaded.errorString()));
    return function;
}

} // namespace adjutant
