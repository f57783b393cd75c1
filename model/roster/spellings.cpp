#include "model/roster/spellings.h"

#include "model/base/language.h"

#include <QJsonArray>
#include <QTranslator>

#include <list>

namespace adjutant::roster {

QStringList spellingsOf(const Text& label) {
    static const std::list<QTranslator> catalogues = [] {
        std::list<QTranslator> loaded;
        for (const Language& language : languages().mid(1))
            if (!loaded.emplace_back().load("adjutant_" + language.code, ":/translations"))
                loaded.pop_back();
        return loaded;
    }();
    QStringList spellings{label.toString()};
    if (const QJsonArray message = label.toJson().toArray(); message.size() == 1) {
        const QString id = message.first().toString();
        spellings << id.section("##", 0, 0);
        for (const QTranslator& catalogue : catalogues)
            spellings << catalogue.translate(translationContext, id.toUtf8().constData());
    }
    spellings.removeAll(QString());
    spellings.removeDuplicates();
    return spellings;
}

} // namespace adjutant::roster
