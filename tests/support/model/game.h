#pragma once

#include "model/base/error.h"
#include "model/battle/session.h"
#include "model/house/rules_in_force.h"

#include <gmock/gmock.h>

/// GoogleTest finds these by name.
void PrintTo(const QString& string, std::ostream* out); // NOLINT(readability-identifier-naming)

namespace adjutant {
void PrintTo(const Value& value, std::ostream* out); // NOLINT(readability-identifier-naming)
void PrintTo(const Text& text, std::ostream* out);   // NOLINT(readability-identifier-naming)
template <class Kind>
void PrintTo(const Id<Kind>& id, std::ostream* out) { // NOLINT(readability-identifier-naming)
    ::PrintTo(id, out);
}
} // namespace adjutant

namespace adjutant::test {

/// A battle in memory, played as the command line would play it: defaults are taken, and dice are given in order.
class Game : public Session {
public:
    explicit Game(const Scenario& scenario);
    explicit Game(const QString& exampleId, const Fields& options = {});

    /// Settles what is due for that procedure and subject, if anything is. Throws unless it is done with every die
    /// used.
    Outcome play(const QString& procedure, const QString& subject = {}, const Fields& facts = {},
                 const QList<int>& dice = {});
    /// Presses Next, skipping what is due, until that phase.
    void reach(int turn, const QString& phase, const QString& side = {});

    Unit unit(const QString& id) const { return battle().unit(UnitId(id)); }
    Command command(const QString& id) const { return battle().command(CommandId(id)); }
    Side side(const QString& id) const { return battle().side(SideId(id)); }
    /// Throws for a status that the rule set does not have.
    bool has(const QString& unitId, const QString& status) const;
    /// The id of the melee that the unit is in, or empty.
    QString meleeOf(const QString& unitId) const;
    void set(const QString& record, const QString& key, const Value& value) {
        Session::set(RecordId(record), key, value);
    }
    /// "plassey.morale m1", in order.
    QStringList due() const;
    /// The last entry's title and details.
    std::string lastLine() const;
};

/// Stores it as half done, even with no answers.
void keepDraft(Session& session, const Request& request);

/// A request from plain strings.
Request request(const QString& procedure, const QString& subject = {}, const Fields& facts = {});

/// A ruling with no battle. Throws unless it is done with every die used.
Fields rule(const QString& procedure, const Fields& facts, const QList<int>& dice = {}, const Fields& options = {});

/// The message of the Error that `action` throws, or "" if it throws none.
std::string errorOf(const std::function<void()>& action);

/// A file under tests/fixtures/.
QString fixture(const QString& name);

} // namespace adjutant::test
