// The only calls here that differ between systems.
#include "phone/addresses.h"

#include <cstring>
#include <vector>

#ifdef Q_OS_WIN
#include <winsock2.h>
// After winsock2.h, which it needs.
#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

namespace adjutant::phone {
namespace {

void addNetwork(QList<Network>& found, const sockaddr* socket, const QString& name) {
    if (!socket || socket->sa_family != AF_INET)
        return;
    Address address;
    std::memcpy(address.bytes.data(), &reinterpret_cast<const sockaddr_in*>(socket)->sin_addr, address.bytes.size());
    if (!address.isLoopback())
        found << Network{address, name};
}

} // namespace

QList<Network> networks() {
    QList<Network> found;
    if (qEnvironmentVariableIsSet("ADJUTANT_LOOPBACK_ONLY"))
        return {Network()};
#ifdef Q_OS_WIN
    constexpr ULONG skipped = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> adapters;
    ULONG bytes = 16384;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    for (int tries = 0; tries < 3 && result == ERROR_BUFFER_OVERFLOW; ++tries) {
        adapters.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_INET, skipped, nullptr, adapters.data(), &bytes);
    }
    for (const auto* adapter = result == NO_ERROR ? adapters.data() : nullptr; adapter; adapter = adapter->Next)
        if (adapter->OperStatus == IfOperStatusUp)
            for (const auto* each = adapter->FirstUnicastAddress; each; each = each->Next)
                addNetwork(found, each->Address.lpSockaddr, QString::fromWCharArray(adapter->FriendlyName));
#else
    if (ifaddrs* all = nullptr; getifaddrs(&all) == 0) {
        for (const ifaddrs* each = all; each; each = each->ifa_next)
            if ((each->ifa_flags & IFF_RUNNING) != 0)
                addNetwork(found, each->ifa_addr, QString::fromLocal8Bit(each->ifa_name));
        freeifaddrs(all);
    }
#endif
    return found << Network();
}

} // namespace adjutant::phone
