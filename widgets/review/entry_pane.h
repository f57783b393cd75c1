#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/shell.h"
#include "widgets/review/errand.h"
#include "widgets/review/reviewed_battle.h"

#include <QPixmap>
#include <QPointer>

class QLineEdit;

namespace adjutant::ui {

class WorkingView;

/// One entry with its working, and the notes and photographs attached to it.
class EntryPane : public Card {
public:
    /// The battle must outlive it.
    EntryPane(Shell& shell, ReviewedBattle& battle);

    /// 0 is the start.
    void present(int sequence);

    /// Something was attached or removed.
    std::function<void()> onChanged;

private:
    bool change(const std::function<void(OpenBattle&)>& action);
    void addNote();
    void addPhotograph();
    void removePhotograph(const Photograph& photograph);
    void showAttachments();
    QWidget* noteRow(int note);
    QWidget* photographRow(const Photograph& photograph, QLabel* picture);

    Shell& shell_;
    ReviewedBattle& battle_;
    int sequence_ = 0;
    QHash<int, QPixmap> thumbnails_;
    QPointer<Errand> reading_;
    QLabel* title_;
    QLabel* details_;
    QLabel* dice_;
    WorkingView* working_;
    QVBoxLayout* attachments_;
    Button* star_;
    QLineEdit* note_;
    Button* photograph_;
};

} // namespace adjutant::ui
