#pragma once

#include <QList>
#include <QLocale>
#include <QString>

namespace adjutant {

struct Language {
    QString code; // "fr"
    QString name; // in its own words, and saying so if the translation is machine-made
};

/// English first.
QList<Language> languages();

/// The code of the first language that we have among a user's preferred ones ("fr-CA", "de"), or else English.
QString bestLanguage(const QStringList& preferred);

/// From now on, Text, Qt's own dialogs, numbers and dates use this language. An empty or unknown code follows the
/// system's locale. It needs an application object, and may be called again; words already shown must be made afresh.
void useLanguage(const QString& code = {});

QString currentLanguage();

/// While it lives, Text on this thread is in that one of languages(), whatever the program's is: a phone has its own.
class InLanguage {
public:
    explicit InLanguage(const QString& code);
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage();

private:
    QString outer_;
};

/// For Text: a message in the language in force, with %n filled in if there is a count, and that language's numbers.
QString translated(const char* context, const char* id, int count = -1);
QLocale wordingLocale();

} // namespace adjutant
