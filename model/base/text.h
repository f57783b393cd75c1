#pragma once

#include <QJsonValue>
#include <QList>
#include <QSet>
#include <QString>

#include <cstdint>

namespace adjutant {

/// Words for a player, kept as a message id (its English wording) and arguments, and translated only when shown, so
/// that an old log reads in today's language. Arguments are never rescanned: a unit may be called "50%1".
class Text {
public:
    Text() = default;

    /// Prefer msg() and plural(), which the translation script finds. "Hold##order" tells two meanings apart.
    static Text message(QByteArray id, QList<Text> arguments = {});
    static Text counted(int count, const QByteArray& one, QByteArray many, QList<Text> arguments = {});
    /// What a player typed: never translated.
    static Text verbatim(QString words);
    static Text number(double value);
    /// "+1", "−2".
    static Text signedNumber(int value);
    /// A name that is masked while its unit is hidden.
    static Text unitName(QString id, QString name);
    /// "A, B and C".
    static Text list(QList<Text> items);
    /// "A. B. C".
    static Text sentences(QList<Text> items);

    bool isEmpty() const { return kind_ == Kind::Empty; }
    QString toString(const QSet<QString>& hiddenUnits = {}) const;

    QJsonValue toJson() const;
    static Text fromJson(const QJsonValue& json);

    bool operator==(const Text& other) const;

private:
    enum class Kind : std::uint8_t { Empty, Message, Counted, Verbatim, Number, UnitName, List, Sentences };

    Kind kind_ = Kind::Empty;
    double number_ = 0;
    QByteArray id_; // of the message, or of the unit
    QString words_; // typed words, a unit's name, or the English singular
    QList<Text> arguments_;
};

inline const Text& toText(const Text& text) {
    return text;
}
inline Text toText(const QString& typed) {
    return Text::verbatim(typed);
}
Text toText(const char*) = delete; // a literal would escape translation
template <class Number>
requires std::is_arithmetic_v<Number> Text toText(Number value) {
    return Text::number(static_cast<double>(value));
}

/// msg("%1 loses %2", unit, 3). The id must be a literal.
template <class... Arguments>
Text msg(const char* id, const Arguments&... arguments) {
    return Text::message(QByteArray::fromRawData(id, static_cast<qsizetype>(qstrlen(id))), {toText(arguments)...});
}

/// plural(hits, "%n hit on %1", "%n hits on %1", unit).
template <class... Arguments>
Text plural(qsizetype count, const char* one, const char* many, const Arguments&... arguments) {
    return Text::counted(static_cast<int>(count), one, many, {toText(arguments)...});
}

/// msg(), translated at once: for labels and other words that are never stored.
template <class... Arguments>
QString words(const char* id, const Arguments&... arguments) {
    return msg(id, arguments...).toString();
}

/// The one translation context.
constexpr const char* translationContext = "adjutant";

} // namespace adjutant
