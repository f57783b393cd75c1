#include "model/table/telling.h"

#include "model/battle/signature.h"
#include "model/table/headlines.h"
#include "model/table/mask.h"

#include <algorithm>

namespace adjutant {
namespace {

constexpr int shortLogLine = 50;

class Teller {
public:
    Teller(const Journal& journal, const Viewer& viewer)
        : journal_(journal), hidden_(viewer.hiddenUnits(journal.battle())), mask_(hidden_),
          stranger_(viewer.isStranger()) {}

    Entry entry(int sequence) const { return stranger_ ? mask_(journal_.entry(sequence)) : journal_.entry(sequence); }
    QString say(const Text& text) const { return mask_.say(text); }

    view::Said said(const Announcement& result) const {
        const Battle& battle = journal_.battle();
        return {.gravity = result.gravity,
                .side = placeOfSide(battle, result.about),
                .headline = say(withTags(result.headline, battle, hidden_)),
                .instruction = say(withTags(result.instruction, battle, hidden_)),
                .footnote = say(result.footnote)};
    }

    QString brief(const Entry& entry) const {
        const Announcement& own = entry.announcement;
        return own.headline.isEmpty()
                   ? QString()
                   : say(Text::sentences({withTags(own.headline, journal_.battle(), hidden_), own.instruction,
                                          entry.kind == EntryKind::Phase ? Text() : own.footnote}));
    }

private:
    const Journal& journal_;
    QSet<QString> hidden_;
    Mask mask_;
    bool stranger_;
};

Announcement resultOf(const Entry& entry) {
    const Announcement& own = entry.announcement;
    const bool plain = own.headline.isEmpty() && own.instruction.isEmpty();
    const Gravity least = plain && entry.turningPoint ? Gravity::Grave : Gravity::Routine;
    return {.gravity = std::max(own.gravity, least),
            .headline = own.headline.isEmpty() ? entry.title : own.headline,
            .instruction = plain ? entry.details : own.instruction,
            .footnote = entry.kind == EntryKind::Phase ? Text() : own.footnote,
            .about = own.about.isEmpty() ? entry.subject : own.about};
}

bool isAnnounced(const Entry& entry) {
    const bool said = !entry.announcement.headline.isEmpty() || !entry.announcement.instruction.isEmpty();
    if (entry.kind == EntryKind::Skip)
        return said || !entry.details.isEmpty();
    return isWorthShowing(entry) && entry.kind != EntryKind::Note;
}

QString diceOf(const Entry& entry, const SideId& firstArmy) {
    QStringList shown;
    for (const Roll& roll : entry.answers.rolls) {
        if (roll.source == RollSource::Waived)
            continue;
        if (roll.dice.use == DiceUse::Sum || roll.dice.use == DiceUse::Successes)
            shown << QString::number(roll.dice.count == 1 ? roll.faces.value(0, roll.value) : roll.value);
        else if (roll.faces.size() == 2 && roll.dice.sides.value(1) == firstArmy && roll.dice.sides[0] != firstArmy)
            shown << QString::number(roll.faces[1]) << QString::number(roll.faces[0]); // as they were typed
        else
            for (const int face : roll.faces)
                shown << QString::number(face);
    }
    return shown.join(u' ');
}

} // namespace

bool isWorthShowing(const Entry& entry) {
    return !entry.isMarker() && entry.kind != EntryKind::Star && entry.announcement.gravity != Gravity::Quiet &&
           (entry.kind != EntryKind::Phase || !entry.details.isEmpty() || !entry.announcement.headline.isEmpty());
}

QList<view::Said> announcementOf(const Journal& journal, const Viewer& viewer) {
    const Teller teller(journal, viewer);
    if (journal.size() > 0 && journal.entries().last().kind == EntryKind::Undo) {
        // What was undone is what Redo would bring back.
        QList<Text> titles;
        for (int sequence = journal.redoTarget().value_or(0); sequence > 0; --sequence) {
            if (const Entry undone = teller.entry(sequence); isWorthShowing(undone) || titles.isEmpty())
                titles.prepend(undone.title);
            if (!journal.entry(sequence).joined)
                break;
        }
        return {{.headline = words("Undone"), .instruction = teller.say(Text::sentences(titles))}};
    }
    QList<Announcement> results;
    const QList<int>& inForce = journal.inForce();
    for (auto sequence = inForce.crbegin(); sequence != inForce.crend(); ++sequence) {
        if (isAnnounced(journal.entry(*sequence)))
            results.prepend(resultOf(teller.entry(*sequence)));
        if (!results.isEmpty() && !journal.entry(*sequence).joined)
            break;
    }
    std::ranges::stable_sort(results, std::greater(), &Announcement::gravity);
    QList<view::Said> told;
    for (const Announcement& result : likeWithLike(results, journal.battle()))
        told << teller.said(result);
    return told;
}

view::Said saidOf(const Journal& journal, int sequence, const Viewer& viewer) {
    const Teller teller(journal, viewer);
    return teller.said(resultOf(teller.entry(sequence)));
}

QString spoken(const QList<view::Said>& announcement) {
    QList<Text> sentences;
    for (const view::Said& said : announcement)
        for (const QString& part : {said.headline, said.instruction, said.footnote})
            if (!part.isEmpty())
                sentences << toText(part.endsWith(u'.') ? part.chopped(1) : part);
    return sentences.isEmpty() ? QString() : Text::sentences(sentences).toString() + u'.';
}

QList<view::LogLine> lastLines(const Journal& journal, const Viewer& viewer, int most) {
    const Teller teller(journal, viewer);
    QList<view::LogLine> lines;
    const QList<int>& inForce = journal.inForce();
    for (auto sequence = inForce.crbegin(); sequence != inForce.crend() && lines.size() < most; ++sequence) {
        if (!isWorthShowing(journal.entry(*sequence)))
            continue;
        const Entry entry = teller.entry(*sequence);
        const QString text =
            teller.say(Text::sentences({entry.title, entry.details, enteredBy(entry, journal.battle())}));
        // A phone wraps its lines, and the laptop has room for a short one.
        const bool mayNotFit = !viewer.isStranger() && text.size() > shortLogLine;
        lines.prepend({*sequence, diceOf(entry, journal.battle().sides.first().id), text,
                       journal.isCorrected(*sequence), journal.isStarred(*sequence),
                       mayNotFit ? teller.brief(entry) : QString()});
    }
    return lines;
}

} // namespace adjutant
