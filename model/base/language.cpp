#include "model/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>
#include <map>

namespace adjutant {
namespace {

const QString english = QStringLiteral("en");
const QString translatorName = QStringLiteral("adjutant-translator");

/// Empty outside any InLanguage.
thread_local QString borrowedLanguage;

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

const QTranslator& catalogueOf(const QString& code) {
    thread_local std::map<QString, QTranslator> catalogues;
    const auto [catalogue, isNew] = catalogues.try_emplace(code);
    if (isNew && code != english && !catalogue->second.load("adjutant_" + code, ":/translations"))
        qInfo("There is no translation into %s", qUtf8Printable(code));
    return catalogue->second;
}

} // namespace

InLanguage::InLanguage(const QString& code) : outer_(std::exchange(borrowedLanguage, code)) {}

InLanguage::~InLanguage() {
    borrowedLanguage = outer_;
}

QString translated(const char* context, const char* id, int count) {
    if (borrowedLanguage.isEmpty())
        return QCoreApplication::translate(context, id, nullptr, count);
    QString wording = catalogueOf(borrowedLanguage).translate(context, id, nullptr, count);
    if (wording.isNull())
        wording = QString::fromUtf8(id);
    return count < 0 ? wording : wording.replace("%n", QString::number(count));
}

QLocale wordingLocale() {
    return borrowedLanguage.isEmpty() ? QLocale() : QLocale(borrowedLanguage);
}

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
