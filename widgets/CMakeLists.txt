adjutant_library(adjutant_widgets FOLDERS . LINKS adjutant_storage adjutant_documents Qt6::Widgets Qt6::PrintSupport spdlog::spdlog
    HEADERS <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QStyledItemDelegate>)

find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
target_include_directories(adjutant_widgets SYSTEM PUBLIC ${QRCODEGEN_INCLUDE_DIR})
target_link_libraries(adjutant_widgets PUBLIC adjutant_phone ${QRCODEGEN_LIBRARY})
