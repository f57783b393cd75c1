#include "model/base/key_names.h"

namespace adjutant {

QString withMacKeys(const QByteArray& id, QString wording) {
    if (id == "PgDown##key") // each language has its own name for it
        return "fn+↓";
    return wording.replace("Ctrl+", "⌘").replace("Alt+", "⌥");
}

} // namespace adjutant
