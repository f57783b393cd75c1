#include "model/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace adjutant {
namespace {

const QString english = QStringLiteral("en");
const QString translatorName = QStringLiteral("adjutant-translator");

bool isKnown(const QString& code) {
    return std::ranges::any_of(languages(), [&](const Language& language) { return language.code == code; });
}

QString codeOf(const QLocale& locale) {
    return QLocale::languageToCode(locale.language());
}

/// The user's own way with numbers and dates is kept when it belongs to the language.
QLocale localeOf(const QString& code) {
    // LANGUAGE alone changes the system's language, and leaves it the formats of another.
    if (codeOf(QLocale::system()) == code && QLocale::system().monthName(1) == QLocale(code).monthName(1))
        return QLocale::system();
    return code == english ? QLocale(QLocale::English, QLocale::UnitedKingdom) : QLocale(code);
}

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
    else
        qInfo("There is no translation %s in %s", qUtf8Printable(name), qUtf8Printable(folder));
}

} // namespace

QList<Language> languages() {
    return {{english, "English"}, {"fr", "Français (traduction automatique)"}};
}

QString bestLanguage(const QStringList& preferred) {
    for (const QString& name : preferred)
        if (QString code = codeOf(QLocale(name)); isKnown(code))
            return code;
    return english;
}

void useLanguage(const QString& code) {
    const QString chosen = isKnown(code) ? code : bestLanguage(QLocale::system().uiLanguages());
    QLocale::setDefault(localeOf(chosen));
    // A translator removes itself from the application as it dies.
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName, Qt::FindDirectChildrenOnly));
    if (chosen == english)
        return;
    installCatalogue("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue("adjutant_" + chosen, ":/translations");
}

QString currentLanguage() {
    return bestLanguage({QLocale().name()});
}

} // namespace adjutant
