adjutant_library(adjutant_widgets FOLDERS . LINKS adjutant_storage adjutant_documents Qt6::Widgets Qt6::PrintSupport $<TARGET_NAME_IF_EXISTS:Qt6::Svg> spdlog::spdlog
    HEADERS <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QStyledItemDelegate>)
