#include "model/roster/catalogue/omissions.h"

#include "model/base/text.h"

namespace adjutant::roster::catalogue {
namespace {

constexpr int mostPlacesNamed = 20;

QString sentenceOn(Omission cause, const QString& places) {
    switch (cause) {
    case Omission::NoSystem:
        return words("The game system was not given, so its limits are unknown: %1", places);
    case Omission::NoCatalogue:
        return words("A linked catalogue is missing. Load it with this one: %1", places);
    case Omission::MissingLink:
        return words("A link's target is missing, so it was left out: %1", places);
    case Omission::Loop:
        return words("Links loop, and were cut where they come round: %1", places);
    case Omission::NoTroops:
        return words("These name no troops that the rule set knows, and were left out: %1", places);
    case Omission::Price:
        return words("A price depends on other choices, and only the usual one is used: %1", places);
    case Omission::Number:
        return words("How many the army may have depends on a count that is not checked: %1", places);
    case Omission::Size:
        return words("How many a unit may have depends on other choices, and the widest range is used: %1", places);
    case Omission::Offer:
        return words("The conditions for taking these are not all checked: %1", places);
    case Omission::Constraint:
        return words("These have a limit of a kind that is not checked: %1", places);
    case Omission::Category:
        return words("The category depends on other choices, and only the usual one is used: %1", places);
    case Omission::Slots:
        return words("A part of the unit counts on its own in a category, but here the unit counts whole and once: %1",
                     places);
    case Omission::Profile:
        return words("The profile changes in a way that was not carried over: %1", places);
    case Omission::Commanders:
        return words("Commanders are priced by the rule set, and the choice among these is not checked: %1", places);
    case Omission::OtherCost:
        return words("Only points are counted, and not: %1", places);
    }
    return {};
}

} // namespace

void Omissions::add(Omission cause, const QString& place) {
    if (const std::pair key(static_cast<int>(cause), place); !seen_.contains(key)) {
        seen_ << key;
        places_[cause] << place;
    }
}

QStringList Omissions::sentences() const {
    QStringList all;
    for (auto found = places_.begin(); found != places_.end(); ++found) {
        QStringList named = found->mid(0, mostPlacesNamed);
        if (found->size() > named.size())
            named << words("and %1 more", found->size() - named.size());
        all << sentenceOn(found.key(), named.join("; "));
    }
    return all;
}

} // namespace adjutant::roster::catalogue
