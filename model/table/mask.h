#pragma once

#include "model/battle/journal.h"

namespace adjutant {

/// Keeps out of a report the units that are hidden now, at every moment of the battle, and everybody's private notes.
/// Masking a name is not enough: "Hidden unit stampede" tells what it is, and a score needed tells its strength.
class Mask {
public:
    explicit Mask(const Battle& now) : hidden_(now.hiddenUnits()) {}
    explicit Mask(QSet<QString> hiddenUnits) : hidden_(std::move(hiddenUnits)) {}

    bool hides(const QString& unit) const { return hidden_.contains(unit); }
    QString say(const Text& text) const { return text.toString(hidden_); }
    bool isNamedIn(const Text& text) const;
    /// Whether its dice and working would give a hidden unit away.
    bool isSecret(const Entry& entry) const;
    /// What may be told of it. It is for reading: its effects no longer fold to the whole battle.
    Entry operator()(Entry entry) const;

private:
    bool isHeldIn(const QJsonValue& json) const;

    QSet<QString> hidden_;
};

} // namespace adjutant
