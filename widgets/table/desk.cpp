#include "widgets/table/desk.h"

#include "model/base/error.h"
#include "model/battle/table_actions.h"
#include "model/procedure/ruling.h"
#include "widgets/ruling/ruling_card.h"
#include "widgets/table/due_list.h"
#include "widgets/table/entry_notice.h"
#include "widgets/table/phase_panel.h"

namespace adjutant::ui {
namespace {

QString subjectOf(const Request& request) {
    return request.subject.isEmpty() ? request.answers.facts.value(subjectKey).toString() : request.subject;
}

} // namespace

Desk::Desk(const Table& table)
    : table_(table), moment_(table.battle().now), journalSize_(table.session.journal().size()),
      dues_(new DueList(table)), card_(new RulingCard) {
    const auto showRule = [this](const QString& rule) { table_.shell.showRules(table_.battle().rules, rule); };
    notice_ = new NoticeCard(showRule);
    phase_ = new PhasePanel(table);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{dues_, card_, notice_, phase_})
        layout->addWidget(part);
    layout->addStretch(1);

    dues_->onOpen = [this](const Request& request) { open(request); };
    dues_->onAsk = [this](const Question& question, const std::function<void(const Value&)>& answered) {
        switchTo(Menu{msg("All passed except…"), question, answered});
    };
    card_->onAnswers = [this](const Answers& answers, bool forward) { answer(answers, forward); };
    card_->onAccept = [this] { finish(); };
    card_->onRule = showRule;
    card_->onStrayKey = [this](const QString& key) { onStrayKey(key); };
    phase_->onStart = [this](const QString& procedure) { open({ProcedureId(procedure)}); };
    phase_->onMore = [this] { offerActions(); };
    if (const QList<Request>& drafts = table_.session.drafts(); !drafts.isEmpty() && drafts.last().corrects == 0)
        open_ = drafts.last();
}

void Desk::switchTo(Open open) {
    open_ = std::move(open);
    table_.shell.hush();
    table_.refresh();
}

void Desk::open(const Request& request) {
    const Journal& journal = table_.session.journal();
    parked_.remove(request.due);
    if (request.corrects == 0) {
        const Procedure* procedure = table_.session.rules().findProcedure(request.procedure);
        if (request.due == 0)
            repeating_ =
                procedure && procedure->repeats && request.subject.isEmpty() ? request.procedure : ProcedureId();
        switchTo(request.answers.isEmpty() ? table_.session.resumed(request) : request);
    } else if (canCorrect(journal, request.corrects)) {
        Correction correction = usualCorrection(journal, request.corrects);
        correction.replacement = request;
        switchTo(correction);
    } else {
        table_.act([&] { table_.session.dropDraft(request); });
    }
}

void Desk::run(const Request& request) {
    Outcome outcome;
    if (!table_.attempt([&] { outcome = table_.session.resolve(request, {.interactive = true}); }))
        return;
    if (outcome.status == Outcome::Status::Invalid)
        table_.shell.tell(outcome.problem, Tone::Bad);
    else if (outcome.isDone())
        table_.refresh();
    else
        switchTo(request);
}

void Desk::offerActions(const QString& id) {
    const Battle& battle = table_.battle();
    QList<Alternative> offered;
    for (const Procedure& procedure : table_.session.rules().info().procedures + tableActions())
        if (procedure.isOffered(battle) &&
            (id.isEmpty() || procedure.id == action::set || procedure.candidates(battle).contains(id)))
            offered << Alternative{procedure.id, procedure.title, procedure.summary};
    switchTo(Menu{id.isEmpty() ? msg("Any action") : battle.labelOf(RecordId(id)),
                  Pick("action", msg("What happens?")).among(offered), [this, id](const Value& chosen) {
                      const Request request{ProcedureId(chosen.toString()), RecordId(id)};
                      open(id.isEmpty() ? request : table_.session.matched(request));
                  }});
}

void Desk::showEntry(int sequence) {
    switchTo(OldEntry{sequence});
}

void Desk::showGauges(const SideId& side) {
    switchTo(Gauges{side});
}

void Desk::putAside() {
    if (const auto* request = std::get_if<Request>(&open_)) {
        parked_ << request->due;
        if (request->due == 0)
            repeating_.clear();
        // Under its subject, so that the same procedure can be started for another unit meanwhile.
        Request named = *request;
        named.subject = request->namedSubject();
        named.answers.facts.remove(subjectKey);
        const auto park = [&] {
            if (!named.answers.isEmpty())
                table_.session.keepDraft(named);
            if (named.subject != request->subject || named.answers.isEmpty())
                table_.session.dropDraft(*request);
        };
        if (!table_.attempt(park))
            return;
    }
    switchTo({});
}

void Desk::openNextDue(int step) {
    const QList<Due>& dues = table_.battle().dues;
    if (dues.isEmpty())
        return;
    const auto at = std::ranges::find(dues, openRequest().value_or(Request()).due, &Due::id) - dues.begin();
    open(Request::forDue(dues[at == dues.size() ? 0 : (at + step + dues.size()) % dues.size()]));
}

std::optional<Request> Desk::openRequest() const {
    if (const auto* correction = std::get_if<Correction>(&open_))
        return correction->replacement;
    const auto* request = std::get_if<Request>(&open_);
    return request ? std::optional(*request) : std::nullopt;
}

QString Desk::subject() const {
    if (const auto* old = std::get_if<OldEntry>(&open_))
        return table_.session.journal().entry(old->sequence).subject;
    return subjectOf(openRequest().value_or(Request()));
}

void Desk::chooseWhatIsOpen() {
    const Battle& battle = table_.battle();
    const int size = table_.session.journal().size();
    if (std::exchange(moment_, battle.now) != battle.now) {
        repeating_.clear();
        parked_.clear();
    }
    // After an action, only a ruling that is under way keeps its place.
    if (std::exchange(journalSize_, size) != size) {
        const auto* request = std::get_if<Request>(&open_);
        if (!request || !table_.session.drafts().contains(*request))
            open_ = {};
    }
    // "Roll the rest" may have rolled for it, and still have a question to ask.
    if (auto* request = std::get_if<Request>(&open_); request && request->due != 0)
        *request = table_.session.resumed(*request);
    if (isOpen())
        return;
    const auto due = std::ranges::find_if(battle.dues, [this](const Due& owed) { return !parked_.contains(owed.id); });
    const Procedure* again = table_.session.rules().findProcedure(repeating_);
    if (due != battle.dues.end())
        open_ = table_.session.resumed(Request::forDue(*due));
    else if (again && again->isOffered(battle) && !battle.over)
        open_ = table_.session.resumed({repeating_});
}

void Desk::present() {
    chooseWhatIsOpen();
    const Battle& battle = table_.battle();
    const auto* correction = std::get_if<Correction>(&open_);
    std::optional<Notice> notice;
    if (const auto* request = std::get_if<Request>(&open_))
        showRuling(*request, battle);
    else if (const auto* menu = std::get_if<Menu>(&open_))
        showMenu(*menu);
    else if (correction && correction->replacement)
        showCorrection(*correction);
    else if (correction)
        notice = correctionNotice(*correction);
    else if (const auto* old = std::get_if<OldEntry>(&open_))
        notice = entryNotice(old->sequence);
    else if (const auto* gauges = std::get_if<Gauges>(&open_))
        notice = noticeOf(table_.session.rules(), battle, gauges->side);
    else
        notice = idleNotice();
    if (notice) {
        if (isOpen())
            notice->buttons << ButtonSet::Item{
                .title = words("Close"), .action = [this] { putAside(); }, .detail = words("Esc##key")};
        notice_->setProminent(isOpen());
        notice_->present(*notice, battle.hiddenUnits());
    }
    card_->setHidden(notice.has_value());
    notice_->setVisible(notice.has_value());
    dues_->present(openRequest());
    if (std::holds_alternative<Menu>(open_) || correction)
        dues_->hide();
    phase_->present();
}

void Desk::showRuling(const Request& request, const Battle& battle) {
    const auto rules = table_.session.sharedRules();
    const Procedure* procedure = rules->findProcedure(request.procedure);
    const bool isOwed = request.due != 0 && request.corrects == 0;
    card_->links.clear();
    if (isOwed || !request.answers.isEmpty())
        card_->links << ButtonSet::Item{
            .title = words("Park"), .action = [this] { putAside(); }, .tip = words("Leave it for later: Esc")};
    card_->links << ButtonSet::Item{.title = isOwed ? words("Skip") : words("Cancel"),
                                    .action = [this] { discard(); },
                                    .key = Qt::CTRL | Qt::Key_D};
    card_->present({.run =
                        [rules, battle, request](const Answers& answers, RunMode mode) {
                            Request answered = request;
                            answered.answers = answers;
                            return playOut(*rules, battle, answered, mode).outcome;
                        },
                    .hiddenUnits = battle.hiddenUnits(),
                    .rollForUs = battle.get(field::rollForUs),
                    .showOdds = battle.get(field::showOdds),
                    .rule = procedure ? procedure->rules.value(0) : QString(),
                    .acceptTitle = request.corrects != 0 ? words("Log the correction") : words("Log it"),
                    .nameOf =
                        [battle](const QString& id) {
                            return battle.findUnit(RecordId(id)) ? battle.labelOf(RecordId(id)) : Text();
                        }},
                   request.answers);
}

void Desk::showCorrection(const Correction& correction) {
    const Journal& journal = table_.session.journal();
    Battle then = applyCorrection(table_.session.rules(), journal, {correction.target, correction.alsoReverse}).battle;
    then.now = journal.entry(correction.target).moment;
    showRuling(*correction.replacement, then);
}

void Desk::showMenu(const Menu& menu) {
    card_->links = {{.title = words("Cancel"), .action = [this] { putAside(); }, .tip = words("Esc##key")}};
    Outcome outcome{.status = Outcome::Status::Needs, .question = menu.question, .heading = menu.heading};
    card_->present({.run = [outcome](const Answers&, RunMode) { return outcome; },
                    .hiddenUnits = table_.battle().hiddenUnits(),
                    .showOdds = false},
                   {});
}

Notice Desk::idleNotice() {
    const Battle& battle = table_.battle();
    if (battle.over)
        return {.heading = msg("The battle is over"),
                .text = battle.result,
                .buttons = {{words("Review the battle"), onReview, Button::Look::Primary},
                            {words("Give a verdict"), [this] { open({action::end}); }},
                            {words("Play on"), [this] { run({action::resume}); }}}};
    const Moment next = battle.momentAfter(battle.now);
    const bool isLast = next.turn != battle.now.turn && battle.lastTurn > 0 && battle.now.turn >= battle.lastTurn;
    Text onward = battle.phaseName(next.phase);
    if (next.turn != battle.now.turn)
        onward = msg("Turn %1", next.turn);
    else if (!next.side.isEmpty() && next.side != battle.now.side)
        onward = msg("%1 · %2", battle.nameOf(next.side), onward);
    return {.heading = battle.phaseName(battle.now.phase),
            .text = battle.dues.isEmpty() ? msg("Nothing is due. Choose an action below, or just type what happened.")
                                          : msg("What is due is parked above, until you want it."),
            .buttons = {{.title = isLast ? words("End the battle") : words("Next: %1", onward),
                         .action = onNext,
                         .look = Button::Look::Primary,
                         .detail = words("PgDown##key")}}};
}

Notice Desk::entryNotice(int sequence) {
    const Journal& journal = table_.session.journal();
    Notice notice = noticeOf(journal, sequence);
    if (canCorrect(journal, sequence))
        notice.buttons << ButtonSet::Item{
            words("Correct this"), [this, sequence] { switchTo(usualCorrection(table_.session.journal(), sequence)); }};
    notice.buttons << ButtonSet::Item{journal.isStarred(sequence) ? words("Take the star off") : words("Star it"),
                                      [this, sequence] { table_.act([&] { table_.session.toggleStar(sequence); }); }};
    return notice;
}

Notice Desk::correctionNotice(const Correction& correction) {
    const Journal& journal = table_.session.journal();
    Notice notice = noticeOf(journal, correction, [this](const Correction& changed) { switchTo(changed); });
    if (journal.entry(correction.target).kind == EntryKind::Ruling) {
        Correction replacing = correction;
        replacing.replacement = replacementFor(table_.session.rules(), journal, correction.target);
        notice.buttons << ButtonSet::Item{words("Change it…"), [this, replacing] { switchTo(replacing); },
                                          Button::Look::Primary};
    }
    notice.buttons << ButtonSet::Item{words("Just take it back"), [this] { finish(); }};
    return notice;
}

void Desk::answer(const Answers& answers, bool forward) {
    if (const auto* menu = std::get_if<Menu>(&open_)) {
        const Menu asked = *menu;
        open_ = {};
        asked.answered(answers.facts.value(asked.question.key));
        return;
    }
    Request request = *openRequest();
    request.answers = answers;
    // A correction is logged only when the players say so, since it starts out complete.
    const bool mayFinish = forward && request.corrects == 0;
    table_.act([&] {
        if (mayFinish && table_.session.resolve(request, {.interactive = true}).isDone()) {
            open_ = {};
            return;
        }
        table_.session.keepDraft(request);
        if (auto* correction = std::get_if<Correction>(&open_))
            correction->replacement = request;
        else
            open_ = request;
    });
}

void Desk::finish() {
    table_.act([this] {
        if (const auto* correction = std::get_if<Correction>(&open_))
            table_.session.correct(*correction);
        else
            table_.session.resolve(*openRequest(), {.interactive = true});
        open_ = {};
    });
}

void Desk::discard() {
    const Request request = *openRequest();
    table_.act([&] {
        if (request.due != 0 && request.corrects == 0) {
            table_.session.skip({request.due});
        } else {
            table_.session.dropDraft(request);
            repeating_.clear();
        }
        open_ = {};
    });
}

bool Desk::takeFocus() {
    if (!isOpen())
        return false;
    if (card_->isHidden())
        notice_->takeFocus();
    else
        card_->takeFocus();
    return true;
}

bool Desk::pick(const QString& id) {
    return !card_->isHidden() && card_->pick(id);
}

} // namespace adjutant::ui
