#pragma once

#include "model/base/limits.h"
#include "model/roster/columns.h"

#include <QRegularExpression>

/// One line of a list in text, cut into its pieces before anything is known of the lines around it.
namespace adjutant::roster {

constexpr int mostLines = 20 * limits::unitsInArmy;

struct ListLine {
    enum class Frame : std::uint8_t { None, Hashes, Signs }; ///< "## Core", "++ Core ++"
    enum class Price : std::uint8_t {
        None,
        Bare,     ///< "Spearmen 231", where the number may be something else
        Basic,    ///< "Spearmen (160)", "20 @ 8": its kit may be extra
        Outright, ///< "Spearmen - 231"
        Exported, ///< "Spearmen [231 pts]"
    };

    int number = 0;
    QString source;
    /// Without markup, bullets and profile.
    QString text;
    int depth = 0;
    bool afterBlank = false;
    Frame frame = Frame::None;

    int count = 0;
    bool countsTimes = false; ///< "3x", and not "3"
    int copies = 0;           ///< "2 x 24"
    QString name;
    QString kit;
    bool hasColon = false;
    /// Without prices: the count, the name and the kit as they were written.
    QString words;

    Price price = Price::None;
    double points = 0;
    /// The prices of its kit, unless `points` is outright.
    double kitPoints = 0;
    QMap<QString, QString> profile;
    Text doubt;

    bool isPriced() const { return price != Price::None; }
};

class LineCutter {
public:
    explicit LineCutter(const RuleSet& rules);

    ListLine cut(const QString& source) const;
    /// Takes a stat line with at least so many figures out of the text.
    QMap<QString, QString> takeProfile(QString& text, qsizetype fewest) const;
    /// "M WS BS S T W I A Ld".
    bool headsProfile(const QString& text) const;

private:
    bool byBases_;
    QStringList keys_;
    QHash<QString, QString> keysByHeading_;
    QRegularExpression bareProfile_;
    QStringList figureNames_;
};

/// Every line, blank ones too. Throws an Error past the limits on their number and length.
QStringList linesOf(const QString& text);

} // namespace adjutant::roster
