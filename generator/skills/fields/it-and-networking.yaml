field: Information technology and networking
origin: model-written
skills:
- name: Information technology
  description: Providing and running an organization's computers and networks.
  aliases: [IT operations]
  except: [information technology agency]
  roles: [IT specialist, IT technician, IT manager]
- name: Information systems
  description: How organizations use technology to manage information.
  aliases: [computer information systems, business information systems, management information systems]
  in_context: [MIS]
  roles: [systems analyst, information systems manager]
  broader: [Information technology]
- name: IT management
  description: Planning and directing an organization's technology.
  aliases: [IT strategy, information technology management, information systems management, IT leadership, IT budgeting]
  roles: [IT manager, IT director, chief information officer, CIO]
  broader: [Information technology]
  requires: [Information systems]
- name: IT governance
  description: Aligning technology decisions with goals and controls.
  aliases: [COBIT, IT policies, information technology governance]
  broader: [IT management]
  requires: [Information systems]
- name: IT project management
  description: Delivering technology projects on time and budget.
  aliases: [IT projects, information technology projects]
  in_context: [system implementations]
  roles: [IT project manager]
  broader: [IT management]
  requires: [Project management, Information systems]
- name: Enterprise architecture
  description: Mapping how an organization's systems serve its business.
  aliases: [TOGAF, solution architecture, IT architecture, ArchiMate, Zachman]
  roles: [enterprise architect, solutions architect, IT architect, business architect, portfolio architect, process architect, SAP architect, ERP architect, CRM architect, Salesforce architect, ServiceNow architect, customer architect]
  broader: [IT management]
  requires: [Systems analysis and design]
- name: Enterprise systems
  description: Large applications that run a whole organization.
  aliases: [enterprise applications, enterprise information systems]
  broader: [Information systems]
  requires: [Information systems]
- name: Decision support systems
  description: Software that helps managers weigh choices.
  broader: [Information systems]
  requires: [Information systems]
- name: IT service management
  description: Delivering and improving IT as a set of services.
  aliases: [ITSM, IT service delivery]
  in_context: [incident management, problem management]
  broader: [IT management]
  requires: [Information technology]
- name: IT consulting
  description: Advising organizations on choosing and adopting technology.
  aliases: [technology consulting, technical consulting]
  roles: [IT consultant, technology consultant]
  broader: [IT management]
  requires: [Information systems]
- name: ITIL
  description: A framework of practices for managing IT services.
  kind: tool
  broader: [IT service management]
- name: ServiceNow
  description: A platform for IT service workflows.
  kind: tool
  roles: [servicenow developer]
  broader: [IT service management]
- name: IT asset management
  description: Tracking an organization's hardware and software.
  aliases: [ITAM, CMDB, software asset management, software licensing]
  in_context: [hardware inventory]
  broader: [IT service management]
- name: IT change management
  description: Approving and scheduling changes to live systems.
  aliases: [change advisory board, change enablement]
  broader: [IT service management]
  requires: [IT service management]
- name: Technical support
  description: Helping people solve problems with their technology.
  aliases: [IT support, help desk, helpdesk, service desk, desktop support, end-user support, tech support, computer support, deskside support, user support]
  in_context: [Technical support, user support]
  except: [it supports]
  roles: [help desk technician, IT support specialist, desktop support technician, technical support specialist, computer support specialist, service desk analyst, technical support engineer, user support specialist, support technician, support analyst, support engineer]
  broader: [Information technology]
  requires: [Computer fundamentals]
- name: Computer fundamentals
  description: The parts of a computer and how they work.
  aliases: [computer concepts, introduction to computers, computer hardware and software, computing fundamentals, computing concepts]
  in_context: [computer hardware]
  except: [introduction to computer]
  broader: [Information technology]
- name: Ticketing systems
  description: Recording and tracking requests for help.
  aliases: [support tickets, trouble tickets, ticketing tools, Freshservice, BMC Remedy, Jira Service Management]
  broader: [Technical support]
- name: Computer troubleshooting
  description: Diagnosing and fixing hardware and software faults.
  aliases: [troubleshoot hardware and software, troubleshooting hardware and software, software troubleshooting, hardware and software issues, hardware and software problems, PC troubleshooting]
  broader: [Technical support]
  requires: [Computer fundamentals]
- name: Computer repair
  description: Assembling, upgrading and mending personal computers.
  aliases: [PC repair, PC hardware, computer maintenance, motherboards, personal computer hardware, PC maintenance, computer assembly, computer hardware fundamentals, IT essentials, computer hardware repair]
  roles: [computer technician, computer repair technician, PC technician]
  broader: [Technical support]
  requires: [Computer fundamentals]
- name: BIOS configuration
  description: Setting the firmware options that start a computer.
  aliases: [BIOS settings, UEFI settings, boot process]
  broader: [Computer repair]
  requires: [Computer fundamentals]
- name: Peripheral support
  description: Setting up printers, scanners and other attached devices.
  aliases: [computer peripherals, peripheral devices, printer support, network printers, print servers]
  broader: [Technical support]
  requires: [Computer fundamentals]
- name: Software installation
  description: Installing, configuring and updating programs for users.
  aliases: [installing software, install software, software upgrades, software packaging]
  broader: [Technical support]
  requires: [Computer fundamentals]
- name: Computer imaging
  description: Installing a standard system on many computers.
  aliases: [OS deployment, operating system installation, disk imaging, reimaging, workstation setup]
  broader: [Software installation]
  requires: [Computer fundamentals]
- name: Remote desktop support
  description: Fixing computers from a distance.
  aliases: [remote desktop, TeamViewer, remote support tools]
  in_context: [RDP]
  broader: [Technical support]
  requires: [Computer troubleshooting]
- name: Application support
  description: Keeping business software working for its users.
  aliases: [application administration]
  in_context: [applications support]
  roles: [application support analyst, application support engineer]
  broader: [Technical support]
  requires: [Computer troubleshooting]
- name: System administration
  description: Installing, configuring and maintaining servers and accounts.
  aliases: [systems administration, sysadmin, server administration, server management, server maintenance, server configuration]
  roles: [system administrator, systems administrator, sysadmin]
  broader: [Information technology]
  requires: [Command line, Computer networking]
- name: Linux administration
  description: Running and maintaining Linux servers.
  aliases: [Linux system administration, Linux systems administration, Unix administration, Unix system administration, Linux servers, systemd]
  roles: [linux administrator]
  broader: [System administration]
  requires: [Linux, Shell scripting]
- name: Red Hat Enterprise Linux
  description: A commercial Linux for business servers.
  kind: tool
  aliases: [RHEL]
  broader: [Linux administration]
  requires: [Linux]
- name: Windows Server
  description: Microsoft's operating system for servers.
  kind: tool
  aliases: [Windows administration, Windows server administration, Microsoft Windows Server]
  roles: [windows administrator]
  broader: [System administration]
  requires: [Microsoft Windows, Computer networking]
- name: Active Directory
  description: Microsoft's directory of users, computers and policies.
  kind: tool
  aliases: [domain controllers, AD DS, ADFS]
  broader: [Windows Server]
  requires: [Windows Server]
- name: Group Policy
  description: Applying settings centrally to Windows computers.
  kind: tool
  aliases: [group policy objects]
  in_context: [GPO, group policy]
  broader: [Active Directory]
  requires: [Active Directory]
- name: Directory services
  description: Central records of users and resources on a network.
  aliases: [LDAP, OpenLDAP]
  broader: [System administration]
  requires: [Computer networking]
- name: Microsoft Entra ID
  description: Microsoft's cloud identity service.
  kind: tool
  aliases: [Entra ID, Azure AD, Azure Active Directory]
  in_context: [Entra]
  broader: [Directory services]
  requires: [Authentication]
- name: User account management
  description: Creating accounts and setting their permissions.
  aliases: [user accounts, user provisioning, password resets, users and groups, account provisioning]
  broader: [System administration]
  requires: [Computer fundamentals]
- name: Microsoft 365 administration
  description: Managing an organization's Microsoft cloud services.
  aliases: [Office 365 administration, O365 administration, M365 administration, SharePoint administration]
  broader: [System administration]
  requires: [User account management]
- name: Email administration
  description: Running and securing mail servers.
  aliases: [mail servers, email servers, SMTP, IMAP]
  broader: [System administration]
  requires: [Domain Name System]
- name: Microsoft Exchange
  description: Microsoft's mail and calendar server.
  kind: tool
  aliases: [Exchange Server, Exchange Online, MS Exchange]
  broader: [Email administration]
  requires: [Active Directory]
- name: Endpoint management
  description: Configuring and updating many computers and phones centrally.
  aliases: [Workspace ONE]
  in_context: [device management, MDM]
  broader: [System administration]
  requires: [Software installation]
- name: Microsoft Intune
  description: Microsoft's cloud service for managing devices.
  kind: tool
  aliases: [Intune, Windows Autopilot]
  broader: [Endpoint management]
  requires: [Microsoft Windows]
- name: Microsoft Configuration Manager
  description: Microsoft's tool for deploying software to computers.
  kind: tool
  aliases: [SCCM, MECM]
  broader: [Endpoint management]
  requires: [Windows Server]
- name: Jamf
  description: A tool for managing Apple devices.
  kind: tool
  broader: [Endpoint management]
  requires: [macOS]
- name: Patch management
  description: Keeping systems current with fixes.
  aliases: [security patches, WSUS, OS patching, system patching, software patches]
  in_context: [patching]
  broader: [System administration]
  requires: [Software installation]
- name: Backup and recovery
  description: Copying data so it can be restored after loss.
  aliases: [data backup, backup and restore, Commvault, data recovery, system backups, backup solutions, NetBackup]
  in_context: [backups]
  broader: [System administration]
  requires: [Computer fundamentals]
- name: Veeam
  description: A product for backing up virtual servers.
  kind: tool
  broader: [Backup and recovery]
  requires: [Virtualization]
- name: IT disaster recovery
  description: Restoring systems after a major outage.
  aliases: [disaster recovery plans, backup and disaster recovery]
  in_context: [disaster recovery, disaster recovery planning]
  broader: [System administration]
  requires: [Backup and recovery]
- name: Storage administration
  description: Managing shared disks and storage networks.
  aliases: [network attached storage, NetApp, NFS, enterprise storage]
  in_context: [NAS]
  roles: [storage administrator]
  broader: [System administration]
  requires: [System administration]
- name: Storage area networks
  description: Dedicated networks that link servers to shared disks.
  aliases: [iSCSI, Fibre Channel, SAN storage]
  in_context: [SAN]
  broader: [Storage administration]
  requires: [Computer networking, System administration]
- name: Google Workspace administration
  description: Managing an organization's Google accounts and services.
  aliases: [Google Admin console, G Suite administration]
  broader: [System administration]
  requires: [User account management]
- name: File permissions
  description: Controlling who may read or change files.
  aliases: [NTFS permissions, chmod, file shares, shared folders]
  broader: [System administration]
  requires: [Computer fundamentals]
- name: Disk management
  description: Partitioning, formatting and mounting storage.
  aliases: [disk partitioning, logical volume management, LVM]
  broader: [System administration]
  requires: [Computer fundamentals]
- name: Job scheduling tools
  description: Running recurring computer tasks at set times.
  aliases: [cron, cron jobs, Autosys, Task Scheduler, BMC Control-M]
  broader: [System administration]
  requires: [Command line]
- name: IT infrastructure
  description: The servers, storage and networks that applications run on.
  aliases: [technology infrastructure, server infrastructure, computing infrastructure, enterprise infrastructure]
  roles: [infrastructure engineer]
  broader: [Information technology]
  requires: [Computer networking]
- name: Data center operations
  description: Installing and running equipment in server facilities.
  aliases: [datacenters, colocation]
  in_context: [data centers, data centre]
  roles: [data center technician]
  broader: [IT infrastructure]
  requires: [Computer fundamentals]
- name: Server hardware
  description: Installing and servicing rack-mounted computers.
  aliases: [rack and stack, blade servers, iDRAC, PowerEdge, ProLiant, racking and cabling]
  broader: [Data center operations]
  requires: [Computer repair]
- name: Audiovisual support
  description: Setting up meeting-room video and sound systems.
  aliases: [video conferencing systems, conference room technology, Crestron, AV systems]
  roles: [audiovisual technician, AV technician]
  broader: [Technical support]
- name: Mobile device support
  description: Setting up and managing phones and tablets.
  aliases: [mobile device management, mobile device troubleshooting]
  broader: [Technical support]
  requires: [Computer fundamentals]
- name: End-user training
  description: Teaching people to use their computer systems.
  aliases: [train end users, training end users]
  in_context: [user training]
  broader: [Technical support]
  requires: [Computer fundamentals]
- name: Computer networking
  description: How computers exchange data with each other.
  aliases: [computer networks, data networks, data communications, networking fundamentals, networking concepts, network fundamentals, networking technologies, internetworking, data networking, IP networks, IP networking, network technologies, computer communication]
  in_context: [networking, networked systems, communication networks]
  roles: [network engineer, network administrator, network technician]
  broader: [Information technology]
  requires: [Computer fundamentals]
- name: Network protocols
  description: The rules by which networked devices communicate.
  aliases: [networking protocols, internet protocols, protocol design, protocol stacks]
  broader: [Computer networking]
  requires: [OSI model]
- name: OSI model
  description: The layered reference model of network functions.
  aliases: [OSI, OSI reference model, protocol layering, network layers, layered network architecture]
  broader: [Computer networking]
- name: TCP/IP
  description: The protocol suite of the internet.
  aliases: [TCP/IP protocols, ICMP, TCP/IP networking]
  broader: [Network protocols]
  requires: [OSI model]
- name: IP addressing
  description: Numbering devices and dividing networks into subnets.
  aliases: [IPv4, IP addresses, IPAM]
  broader: [TCP/IP]
  requires: [OSI model, Data representation]
- name: Subnetting
  description: Dividing an address range into smaller networks.
  aliases: [subnets, CIDR, VLSM, subnet masks]
  broader: [IP addressing]
  requires: [IP addressing]
- name: IPv6
  description: The internet protocol with much longer addresses.
  kind: tool
  broader: [TCP/IP]
  requires: [IP addressing]
- name: Transport protocols
  description: Delivering data between programs on different machines.
  aliases: [TCP, UDP, transport layer, QUIC, transmission control protocol]
  broader: [Network protocols]
  requires: [OSI model]
- name: Congestion control
  description: Slowing senders so that networks are not overwhelmed.
  aliases: [congestion avoidance]
  broader: [Transport protocols]
  requires: [Transport protocols]
- name: Reliable data transfer
  description: Recovering lost packets with acknowledgments and retries.
  aliases: [sliding window protocols, automatic repeat request, go-back-N, selective repeat]
  broader: [Transport protocols]
  requires: [Packet switching]
- name: Data link layer
  description: Framing and delivering data across one link.
  aliases: [link layer, MAC addresses]
  broader: [Network protocols]
  requires: [OSI model]
- name: Ethernet
  description: The standard technology of wired local networks.
  kind: tool
  aliases: [IEEE 802.3, Power over Ethernet]
  broader: [Data link layer]
  requires: [OSI model]
- name: Address Resolution Protocol
  description: Finding the hardware address behind an IP address.
  in_context: [ARP]
  broader: [Data link layer]
  requires: [IP addressing, Ethernet]
- name: Medium access control
  description: Sharing one channel among many senders.
  aliases: [MAC protocols, media access control, CSMA, multiple access protocols, slotted ALOHA]
  broader: [Data link layer]
  requires: [OSI model, Probability]
- name: Packet switching
  description: Sending data as separately routed packets.
  aliases: [circuit switching, packet forwarding, packet-switched networks]
  broader: [Computer networking]
  requires: [OSI model]
- name: HTTP
  description: The protocol of the web.
  kind: tool
  aliases: [hypertext transfer protocol, HTTP/2, web protocols]
  except: [http www]
  broader: [Network protocols]
- name: Domain Name System
  description: Translating host names into network addresses.
  aliases: [DNS]
  in_context: [name resolution]
  broader: [Network protocols]
  requires: [IP addressing]
- name: DHCP
  description: The protocol that assigns addresses automatically.
  kind: tool
  aliases: [dynamic host configuration protocol]
  broader: [Network protocols]
  requires: [IP addressing]
- name: Network address translation
  description: Sharing public addresses among private devices.
  in_context: [NAT]
  broader: [TCP/IP]
  requires: [IP addressing]
- name: Secure Shell
  description: Encrypted remote login and file transfer.
  kind: tool
  aliases: [SSH]
  broader: [Network protocols]
  requires: [Command line]
- name: Application layer protocols
  description: The protocols behind email, file transfer and the web.
  aliases: [application layer, Telnet]
  broader: [Network protocols]
  requires: [OSI model]
- name: File transfer protocols
  description: Moving files between computers over networks.
  aliases: [FTP, SFTP, managed file transfer]
  broader: [Application layer protocols]
  requires: [TCP/IP]
- name: Network time synchronization
  description: Keeping machines' clocks in agreement.
  aliases: [network time protocol, precision time protocol, IEEE 1588]
  in_context: [NTP]
  broader: [Network protocols]
  requires: [TCP/IP]
- name: Network routing
  description: Choosing the paths that packets take.
  aliases: [routing protocols, IP routing, static routing, dynamic routing, routers and switches, switches and routers, router configuration]
  in_context: [routing, routers]
  roles: [network engineer]
  broader: [Computer networking]
  requires: [IP addressing]
- name: OSPF
  description: A link-state protocol for routing within an organization.
  kind: tool
  aliases: [open shortest path first]
  broader: [Network routing]
  requires: [Network routing]
- name: Border Gateway Protocol
  description: The protocol for routing between internet providers.
  kind: tool
  aliases: [BGP, interdomain routing]
  broader: [Network routing]
  requires: [Network routing]
- name: MPLS
  description: Forwarding traffic by labels in carrier networks.
  kind: tool
  aliases: [segment routing, multiprotocol label switching]
  broader: [Network routing]
  requires: [Network routing]
- name: Multicast
  description: Sending one stream to many receivers.
  aliases: [IGMP]
  broader: [Network routing]
  requires: [Network routing]
- name: Routing algorithms
  description: Computing paths from link states or distance vectors.
  aliases: [link-state routing, distance vector routing, distance vector]
  broader: [Network routing]
  requires: [Shortest path algorithms, Packet switching]
- name: EIGRP
  description: Cisco's protocol for routing within an organization.
  kind: tool
  broader: [Network routing]
  requires: [Network routing]
- name: Gateway redundancy
  description: Keeping a network reachable when a router fails.
  aliases: [HSRP, VRRP, first hop redundancy, network redundancy]
  broader: [Network routing]
  requires: [Network routing]
- name: Network switching
  description: Forwarding frames within a local network.
  aliases: [network switches, LAN switching, EtherChannel, link aggregation, Ethernet switches, switch configuration]
  broader: [Computer networking]
  requires: [Ethernet]
- name: Virtual LANs
  description: Dividing one physical network into several logical ones.
  aliases: [VLAN, VLANs, 802.1Q]
  broader: [Network switching]
  requires: [Network switching]
- name: Spanning Tree Protocol
  description: Preventing loops among network switches.
  kind: tool
  aliases: [RSTP]
  broader: [Network switching]
  requires: [Network switching]
- name: Local area networks
  description: Networks within a building or campus.
  aliases: [LAN, LANs]
  broader: [Computer networking]
  requires: [OSI model]
- name: Wide area networks
  description: Networks that join distant sites.
  aliases: [WAN, WANs, frame relay]
  broader: [Computer networking]
  requires: [Network routing]
- name: SD-WAN
  description: Managing wide area links centrally through software.
  aliases: [SDWAN, Viptela]
  broader: [Wide area networks]
  requires: [Wide area networks]
- name: Wireless networking
  description: Connecting devices by radio.
  aliases: [wireless networks, WLAN, '802.11', wireless LAN, wireless access points]
  in_context: [Wi-Fi, WiFi]
  broader: [Computer networking]
  requires: [Local area networks]
- name: Mobile ad hoc networks
  description: Wireless devices that route for each other.
  aliases: [ad hoc networks, mesh networks, MANET routing, vehicular networks, delay-tolerant networks]
  broader: [Wireless networking]
  requires: [Wireless networking, Network routing]
- name: Wireless site surveys
  description: Measuring coverage to place wireless access points.
  aliases: [Ekahau, wireless surveys, Wi-Fi design]
  broader: [Wireless networking]
  requires: [Wireless networking]
- name: Network design
  description: Planning a network's layout, capacity and resilience.
  aliases: [network architecture, network engineering, designing networks]
  in_context: [Network design]
  roles: [network architect, network engineer]
  broader: [Computer networking]
  requires: [Network routing, Network switching]
- name: Data center networking
  description: Connecting thousands of servers with high bandwidth.
  aliases: [data center networks, datacenter networks, network fabrics]
  broader: [Network design]
  requires: [Network routing, Network switching]
- name: Network administration
  description: Configuring and maintaining an organization's network.
  aliases: [network infrastructure, network maintenance, network equipment, network management]
  in_context: [network services, network management, network operations]
  roles: [network administrator, network technician]
  broader: [Computer networking]
  requires: [TCP/IP, Local area networks]
- name: Network troubleshooting
  description: Finding and fixing connectivity faults.
  aliases: [troubleshoot network, troubleshooting network, network connectivity, traceroute, network diagnostics, network issues]
  broader: [Network administration]
  requires: [TCP/IP]
- name: Network monitoring
  description: Watching a network's health and traffic.
  aliases: [NetFlow, PRTG]
  in_context: [network performance]
  roles: [NOC technician, NOC engineer]
  broader: [Network administration]
  requires: [TCP/IP]
- name: SNMP
  description: The protocol for monitoring network devices.
  kind: tool
  broader: [Network monitoring]
  requires: [TCP/IP]
- name: SolarWinds
  description: A suite for monitoring networks and servers.
  kind: tool
  broader: [Network monitoring]
  requires: [TCP/IP]
- name: Packet analysis
  description: Capturing and inspecting network traffic.
  aliases: [tcpdump, packet capture, network traffic analysis, packet sniffing, protocol analysis]
  broader: [Network administration]
  requires: [TCP/IP]
- name: Wireshark
  description: A tool for capturing and inspecting packets.
  kind: tool
  broader: [Packet analysis]
  requires: [TCP/IP]
- name: Network quality of service
  description: Giving important traffic priority.
  aliases: [QoS, traffic shaping]
  broader: [Computer networking]
  requires: [Network routing]
- name: Software-defined networking
  description: Controlling networks centrally through software.
  aliases: [SDN, OpenFlow, network function virtualization, NFV, software-defined networks]
  broader: [Computer networking]
  requires: [Network routing, Network switching]
- name: Network overlays
  description: Carrying virtual networks across a physical one.
  aliases: [VXLAN, EVPN, overlay networks, network virtualization, Open vSwitch, VMware NSX]
  broader: [Software-defined networking]
  requires: [Virtual LANs, Network routing]
- name: Network automation
  description: Configuring networks with scripts and interfaces.
  aliases: [NETCONF, Netmiko, network programmability]
  broader: [Network administration]
  requires: [Network administration, Scripting]
- name: Network programming
  description: Writing programs that communicate over networks.
  aliases: [socket programming, Berkeley sockets, TCP sockets]
  in_context: [sockets]
  broader: [Computer networking]
  requires: [Programming, TCP/IP]
- name: Fast packet processing
  description: Handling network traffic at line rate in software.
  aliases: [DPDK, packet processing, SmartNICs, SR-IOV, programmable data planes]
  broader: [Network programming]
  requires: [Network programming, Operating systems]
- name: High-speed interconnects
  description: Low-latency networks for computing clusters.
  aliases: [InfiniBand, RDMA, RoCE, NVLink, interconnection networks]
  broader: [Computer networking]
  requires: [Computer networking, Computer architecture]
- name: Cisco networking
  description: Configuring Cisco routers, switches and wireless equipment.
  kind: tool
  aliases: [Cisco IOS, Meraki, NX-OS]
  in_context: [cisco]
  broader: [Network administration]
  requires: [TCP/IP]
- name: Juniper networking
  description: Configuring Juniper routers and switches.
  kind: tool
  aliases: [Junos]
  in_context: [Juniper]
  broader: [Network administration]
  requires: [Network routing]
- name: Arista networking
  description: Configuring Arista data center switches.
  kind: tool
  aliases: [Arista]
  broader: [Network administration]
  requires: [Network switching]
- name: Aruba networking
  description: Configuring Aruba wireless and switching equipment.
  kind: tool
  aliases: [HPE Aruba, ClearPass]
  in_context: [Aruba]
  broader: [Network administration]
  requires: [Wireless networking]
- name: Structured cabling
  description: Installing and testing network cables.
  aliases: [network cabling, Cat6, Cat5, Cat5e, patch panels, data cabling]
  roles: [cable technician, cabling technician]
  broader: [Computer networking]
- name: Voice over IP
  description: Carrying telephone calls over data networks.
  aliases: [VoIP, IP telephony, unified communications, PBX, telephony]
  roles: [telecommunications technician]
  broader: [Computer networking]
  requires: [TCP/IP]
- name: Session Initiation Protocol
  description: The protocol that sets up internet calls.
  kind: tool
  aliases: [SIP trunking, FreeSWITCH]
  in_context: [sip]
  broader: [Voice over IP]
  requires: [TCP/IP]
- name: Network topologies
  description: The patterns in which devices are connected.
  aliases: [star topology, spine-leaf, leaf-spine, Clos networks]
  in_context: [network diagrams]
  broader: [Computer networking]
- name: Proxy servers
  description: Relaying and filtering requests on others' behalf.
  aliases: [reverse proxies, web proxies, web filtering]
  broader: [Computer networking]
  requires: [HTTP]
- name: Network simulation
  description: Modeling a network in software before building it.
  aliases: [ns-3, GNS3, Mininet, Packet Tracer, network emulation]
  broader: [Computer networking]
  requires: [TCP/IP]
- name: Network transmission media
  description: The copper, fiber and radio that carry data.
  aliases: [transmission media, networking media]
  broader: [Computer networking]
- name: Network hardware
  description: The routers, switches and access points of a network.
  aliases: [networking hardware, networking equipment, networking devices, network devices]
  broader: [Computer networking]
  requires: [Computer fundamentals]
- name: Network performance analysis
  description: Measuring and modeling delay, loss and throughput.
  aliases: [network measurement, network latency, packet loss, bandwidth management, iperf]
  broader: [Computer networking]
  requires: [TCP/IP]
- name: Routing and switching
  description: Configuring routers and switches, VLANs and routing protocols in an enterprise network.
  aliases: [switching and routing, switching routing and wireless essentials, routing and switching essentials, scaling networks]
  broader: [Computer networking]
  requires: [Computer networking]
- name: Desktop operating systems
  description: Installing, configuring and troubleshooting Windows and other client operating systems.
  aliases: [client operating systems, Windows client administration, PC operating systems, Windows desktop administration, operating system support]
  broader: [Technical support]
  requires: [Computer fundamentals]
