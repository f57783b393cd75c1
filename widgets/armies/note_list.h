#pragma once

#include "model/army/army_face.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

/// Warnings and the like, which scroll when there are many.
class NoteList : public QWidget {
public:
    struct Note {
        QString kind; ///< in a word, so that the ink is not all that tells
        Ink ink = Ink::Warning;
        QString text;
        QString rule;
        QString place; ///< for `reveal`; empty if there is nothing to show

        bool operator==(const Note&) const = default;
    };

    NoteList();
    void setNotes(const QList<Note>& notes);

    std::function<void(const QString& rule)> explain;
    std::function<void(const QString& place)> reveal;

private:
    QVBoxLayout* lines_;
    QList<Note> notes_;
};

} // namespace adjutant::ui
