#pragma once

#include "model/procedure/outcome.h"
#include "widgets/common/button_set.h"

#include <QLineEdit>

namespace adjutant::ui {

/// Alt and a letter that this phase has no action for. Qt would type the letter.
bool isSpareActionKey(const QKeyEvent& key);

/// Takes one answer of any kind, in as few keys as it can.
class AnswerBox : public QWidget {
public:
    AnswerBox();

    void ask(const Question& question, const QSet<QString>& hiddenUnits);
    void ask(const Dice& dice, bool rollForUs);
    /// Asks nothing: one button, under Enter.
    void offer(const QString& title);
    void askNothing();
    void takeFocus();
    /// Answers with a unit that was clicked elsewhere. False if it is not being asked for.
    bool pick(const QString& id);

    std::function<void(const Value&)> onValue;
    std::function<void(const Roll&)> onRoll;
    std::function<void()> onAccept;
    std::function<void()> onBack;
    /// How the field reads so far: a roll, or words about it.
    std::function<void(const std::optional<Roll>&, const Text&, Tone)> onReading;
    /// A key that means nothing here, such as a letter in a dice field.
    std::function<void(const QString&)> onStrayKey;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Mode : std::uint8_t { Nothing, Accept, Dice, Typed, Buttons, Pick, Picks };

    void begin(Mode mode, const QString& name, const QString& placeholder);
    void showButtons();
    void showCandidates();
    Text aboutCurrent() const;
    void readField();
    void submit();
    void rollNow();
    bool isStray(const QString& text) const;
    /// The ids that the field names. Throws an Error for a word that names none, or several.
    QStringList picked() const;
    void togglePicked(const QString& id);
    void pickAll();

    Mode mode_ = Mode::Nothing;
    Question question_;
    Dice dice_;
    bool rollForUs_ = false;
    QSet<QString> hidden_;
    QList<Alternative> shown_;
    qsizetype current_ = 0;

    QLineEdit* field_;
    Button* use_;
    Button* roll_;
    ButtonSet* choices_;
};

} // namespace adjutant::ui
