set(model_libraries adjutant_rules)
foreach(library adjutant_storage adjutant_exchange)
    if(TARGET ${library})
        list(APPEND model_libraries ${library})
    endif()
endforeach()
adjutant_library(adjutant_widgets FOLDERS . LINKS ${model_libraries} Qt6::Widgets Qt6::PrintSupport Qt6::Svg
    HEADERS <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QStyledItemDelegate>)
