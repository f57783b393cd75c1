#pragma once

#include "widgets/common/shell.h"

#include <QWidget>

class QHBoxLayout;
class QLineEdit;
class QListWidget;
class QShortcut;
class QMenu;
class QMimeData;

namespace adjutant::ui {

class ArmyEditor;
class Button;
class ImportPage;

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
    QWidget* buildLibrary();
    QWidget* buildWelcome();
    void popUp(QWidget* button, const std::function<void(QMenu*)>& fill);
    void arrange();

    /// Reads the library again, and opens that army if it is there, or else the first.
    void reload(const QString& id);
    void fillList();
    void openArmy(const QString& id);
    void keep(Army army, const Fields& options = {}, const QString& houseRules = {});
    void create(const QString& rules);
    void duplicate();
    void remove();
    void startBattle();

    void chooseFile();
    void importData(const QMimeData* data);
    void preview(const QByteArray& bytes, const QString& name);
    void closePreview();

    Shell& shell_;
    QList<Army> armies_;
    Pane pane_ = Pane::Library;
    QList<Button*> paneButtons_;
    QList<Button*> needingArmy_;
    QWidget* title_ = nullptr;
    QWidget* actions_ = nullptr;
    QHBoxLayout* body_ = nullptr;
    QWidget* library_ = nullptr;
    QLineEdit* search_ = nullptr;
    QShortcut* duplicateKey_ = nullptr;
    QListWidget* list_ = nullptr;
    QWidget* welcome_ = nullptr;
    ArmyEditor* editor_ = nullptr;
    ImportPage* import_ = nullptr;
};

} // namespace adjutant::ui
