#pragma once

#include "model/lists/army_list.h"
#include "widgets/common/shell.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QShortcut;
class QMenu;
class QMimeData;

namespace adjutant::ui {

class ArmyEditor;
class Button;
class Card;
class ListPicker;
class ListsPage;

/// The library of armies, beside the one that is open.
class ArmiesScreen : public QWidget {
public:
    explicit ArmiesScreen(Shell& shell);
    /// A cell that is being typed is taken in as it loses the focus, which must be while the screen is whole.
    ~ArmiesScreen() override { hide(); }

    /// Opens the preview, or says why it cannot.
    void importFile(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// With no room for them all, one shows at a time.
    enum class Pane : std::uint8_t { Library, Units, Details };

    QWidget* buildHeader();
    Card* buildLibrary();
    QWidget* buildArmies();
    QWidget* buildWelcome();
    void offerNewArmies(QMenu* menu);
    /// In the place of the armies.
    void showPicker(bool shown);
    void arrange();

    /// Reads the library again, and opens that army if it is there, or else the first.
    void reload(const QString& id);
    void fillList();
    void openArmy(const QString& id);
    void keep(Army army, const Fields& options = {}, const QString& houseRules = {});
    void create(const QString& rules);
    void createFrom(const lists::ArmyList& list);
    void duplicate();
    void remove();
    void startBattle();

    ListsPage* showLists();
    void mendList(const lists::ArmyList& list, const CommandId& ally);
    void showPage(QWidget* page);
    void chooseFile();
    void importData(const QMimeData* data);
    void preview(const QByteArray& bytes, const QString& name);
    void closePage();

    Shell& shell_;
    QList<Army> armies_;
    Pane pane_ = Pane::Library;
    QList<Button*> paneButtons_;
    QList<Button*> needingArmy_;
    Button* listsButton_ = nullptr;
    QLabel* title_ = nullptr;
    QWidget* actions_ = nullptr;
    QHBoxLayout* body_ = nullptr;
    Card* library_ = nullptr;
    QWidget* armiesPart_ = nullptr;
    QList<Button*> tabs_;
    bool showsPicker_ = false;
    ListPicker* picker_ = nullptr;
    QLineEdit* search_ = nullptr;
    QShortcut* duplicateKey_ = nullptr;
    QListWidget* list_ = nullptr;
    QWidget* welcome_ = nullptr;
    ArmyEditor* editor_ = nullptr;
    /// The preview of an import or the page of lists, which takes the whole screen while it is open.
    QWidget* page_ = nullptr;
};

} // namespace adjutant::ui
