/* "printer PPD FILE" gives wine a PostScript printer that writes to the file. */
#include <windows.h>
#include <winspool.h>

int main(int count, char** arguments) {
    char name[] = "To a file";
    if (count != 3)
        return 2;
    DRIVER_INFO_3A driver = {.cVersion = 3, .pName = name, .pDriverPath = "wineps.drv", .pConfigFile = "wineps.drv",
                             .pDataFile = arguments[1], .pDefaultDataType = "RAW"};
    PRINTER_INFO_2A printer = {.pPrinterName = name, .pDriverName = name, .pPortName = arguments[2], .pShareName = "",
                               .pPrintProcessor = "WinPrint", .pDatatype = "RAW", .pParameters = "", .pSepFile = ""};
    return !(AddPrinterDriverExA(NULL, 3, (BYTE*)&driver, APD_COPY_NEW_FILES | APD_COPY_FROM_DIRECTORY) &&
             AddPrinterA(NULL, 2, (BYTE*)&printer) && SetDefaultPrinterA(name));
}
