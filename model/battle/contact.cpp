#include "model/battle/contact.h"

namespace adjutant {

QString joinMelee(Play& play, const QString& charger, const QString& charged) {
    QStringList units{charger, charged};
    Fields kept;
    for (const QString& id : {charged, charger}) {
        if (const Engagement* earlier = play.battle().engagementOf(id)) {
            units += earlier->units;
            kept.insert(earlier->fields);
            play.disengage(QString(earlier->id));
        }
    }
    units.removeDuplicates();
    return play.engage(units, kept);
}

} // namespace adjutant
