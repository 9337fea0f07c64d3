field: Cybersecurity
origin: model-written
skills:
- name: Cybersecurity
  description: Protecting computers, networks and data from attack.
  aliases: [cyber security, information security, computer security, IT security, information assurance, infosec, cyber defense, information systems security, CompTIA Security+]
  in_context: [system security]
  roles: [security analyst, cybersecurity analyst, security engineer, information security analyst, cybersecurity engineer, cyber security analyst, cyber security engineer]
  broader: [Information technology]
  requires: [Computer networking]
- name: Security principles
  description: The basic goals and rules of protecting information.
  aliases: [CIA triad, "confidentiality, integrity, and availability", defense in depth, least privilege, security fundamentals, security best practices, security concepts]
  in_context: [security controls]
  broader: [Cybersecurity]
- name: Cyber threats
  description: The ways attackers compromise systems.
  aliases: [cyber attacks, cyberattacks, attack vectors, threats and vulnerabilities, cybercrime, advanced persistent threats]
  in_context: [security threats]
  broader: [Cybersecurity]
  requires: [Computer fundamentals]
- name: Social engineering
  description: Deceiving people into giving up access.
  in_context: [Social engineering]
  broader: [Cyber threats]
- name: Phishing
  description: Tricking people with forged messages and sites.
  aliases: [business email compromise, spear phishing]
  broader: [Social engineering]
- name: Denial-of-service attacks
  description: Overwhelming a service so others cannot use it.
  aliases: [denial of service, DDoS]
  broader: [Cyber threats]
  requires: [TCP/IP]
- name: Malware
  description: Software written to harm or hijack systems.
  aliases: [malicious software, computer viruses, rootkits, botnets, spyware, malicious code]
  broader: [Cyber threats]
  requires: [Computer fundamentals]
- name: Ransomware
  description: Malware that holds data hostage.
  broader: [Malware]
  requires: [Malware]
- name: Network attacks
  description: Intercepting, forging and redirecting network traffic.
  aliases: [man-in-the-middle, ARP spoofing, DNS spoofing, IP spoofing, session hijacking, replay attacks]
  broader: [Cyber threats]
  requires: [TCP/IP]
- name: Insider threats
  description: Harm caused by people with legitimate access.
  aliases: [insider risk, UEBA]
  broader: [Cyber threats]
  requires: [Security principles]
- name: Security awareness
  description: Teaching people to recognize and avoid digital threats.
  aliases: [security awareness training, cyber hygiene]
  broader: [Cybersecurity]
- name: Security architecture
  description: Designing the defenses of a whole system.
  aliases: [security engineering, secure system design, secure by design, secure architecture]
  in_context: [security design]
  roles: [security architect, security engineer]
  broader: [Cybersecurity]
  requires: [Network security, Access control]
- name: Zero trust
  description: Verifying every request whatever its origin.
  aliases: [ZTNA, SASE]
  broader: [Security architecture]
  requires: [Network security, Identity and access management]
- name: Zscaler
  description: A cloud service that secures access to applications.
  kind: tool
  broader: [Zero trust]
  requires: [Network security]
- name: Threat modeling
  description: Working out how a design could be attacked.
  aliases: [threat models, attack surface, attack trees, threat modelling]
  broader: [Security architecture]
  requires: [Cyber threats]
- name: Cryptography
  description: Protecting information with mathematical codes.
  aliases: [cryptographic, cryptology, cryptosystems]
  in_context: [ciphers]
  roles: [cryptographer]
  broader: [Cybersecurity]
  requires: [Discrete mathematics]
- name: Encryption
  description: Scrambling data so only key holders can read it.
  aliases: [data encryption, decryption, encryption at rest, BitLocker]
  broader: [Cryptography]
- name: Symmetric cryptography
  description: Encrypting with one shared secret key.
  aliases: [symmetric encryption, symmetric key, secret key cryptography, private key cryptography]
  broader: [Cryptography]
  requires: [Encryption, Discrete mathematics]
- name: Block ciphers
  description: Encrypting data in fixed-size pieces.
  aliases: [advanced encryption standard, data encryption standard, authenticated encryption]
  in_context: [AES, DES]
  broader: [Symmetric cryptography]
  requires: [Symmetric cryptography]
- name: Stream ciphers
  description: Encrypting with a generated stream of key bits.
  aliases: [pseudorandom generators, pseudorandom functions, pseudorandomness]
  broader: [Symmetric cryptography]
  requires: [Symmetric cryptography, Probability]
- name: Public-key cryptography
  description: Encrypting with paired public and private keys.
  aliases: [asymmetric cryptography, asymmetric encryption, public key encryption, public key cryptosystems]
  broader: [Cryptography]
  requires: [Encryption, Number theory]
- name: RSA cryptosystem
  description: Public-key encryption based on the difficulty of factoring.
  aliases: [RSA encryption, RSA algorithm]
  in_context: [RSA]
  broader: [Public-key cryptography]
  requires: [Number theory, Encryption]
- name: Key exchange
  description: Agreeing on a secret over a public channel.
  aliases: [Diffie-Hellman, key agreement protocols, key distribution]
  in_context: [Key exchange]
  broader: [Public-key cryptography]
  requires: [Number theory, Encryption]
- name: Elliptic curve cryptography
  description: Compact public keys built on elliptic curves.
  aliases: [ECDSA]
  broader: [Public-key cryptography]
  requires: [Public-key cryptography, Abstract algebra]
- name: Cryptographic hash functions
  description: One-way fingerprints of data.
  aliases: [hash functions, SHA-256, message digests, Merkle trees]
  broader: [Cryptography]
  requires: [Discrete mathematics]
- name: Digital signatures
  description: Proving who produced a message and that it is unchanged.
  aliases: [code signing, signature schemes]
  broader: [Cryptography]
  requires: [Public-key cryptography, Cryptographic hash functions]
- name: Public key infrastructure
  description: Issuing and trusting digital certificates.
  aliases: [PKI, digital certificates, certificate authorities, X.509, certificate management]
  broader: [Cryptography]
  requires: [Digital signatures]
- name: Cryptographic key management
  description: Generating, storing and rotating secret keys.
  aliases: [hardware security modules]
  in_context: [key management, KMS, HSM]
  broader: [Cryptography]
  requires: [Encryption]
- name: Secrets management
  description: Storing and rotating passwords and keys for software.
  aliases: [HashiCorp Vault, Key Vault, Secrets Manager]
  broader: [Cryptographic key management]
  requires: [Encryption, Access control]
- name: Cryptanalysis
  description: Finding weaknesses in ciphers.
  aliases: [codebreaking]
  broader: [Cryptography]
  requires: [Symmetric cryptography, Probability]
- name: Security protocols
  description: Message exchanges that establish trust and secrecy.
  aliases: [cryptographic protocols, authentication protocols, secure communication]
  in_context: [Security protocols]
  broader: [Cryptography]
  requires: [Public-key cryptography, Network protocols]
- name: Transport Layer Security
  description: The protocol that encrypts internet connections.
  kind: tool
  aliases: [TLS, SSL, mTLS, OpenSSL]
  broader: [Security protocols]
  requires: [Encryption, TCP/IP]
- name: Zero-knowledge proofs
  description: Proving a claim without revealing why it is true.
  aliases: [zk-SNARKs, zero-knowledge protocols]
  broader: [Cryptography]
  requires: [Public-key cryptography, Computational complexity]
- name: Secure multiparty computation
  description: Computing jointly on data that stays private.
  aliases: [multiparty computation, multi-party computation]
  broader: [Cryptography]
  requires: [Public-key cryptography]
- name: Post-quantum cryptography
  description: Ciphers designed to resist quantum computers.
  aliases: [lattice-based cryptography]
  broader: [Cryptography]
  requires: [Public-key cryptography, Linear algebra]
- name: Classical ciphers
  description: Historical ways of disguising messages.
  aliases: [substitution ciphers, Caesar cipher, Vigenere, one-time pad, classical cryptography]
  broader: [Cryptography]
  requires: [Algebra]
- name: Message authentication codes
  description: Keyed tags that reveal tampering.
  aliases: [HMAC, message authentication, message integrity]
  broader: [Cryptography]
  requires: [Cryptographic hash functions]
- name: Provable security
  description: Reducing a scheme's security to a hard problem.
  aliases: [one-way functions, semantic security, security reductions]
  broader: [Cryptography]
  requires: [Computational complexity, Probability]
- name: Homomorphic encryption
  description: Computing on data without decrypting it.
  aliases: [computing on encrypted data, computation on encrypted data]
  broader: [Cryptography]
  requires: [Public-key cryptography]
- name: Steganography
  description: Hiding messages inside other data.
  aliases: [digital watermarking]
  broader: [Cryptography]
  requires: [Data representation]
- name: Secret sharing
  description: Splitting a secret so only a group can recover it.
  aliases: [threshold cryptography]
  broader: [Cryptography]
  requires: [Number theory]
- name: Quantum cryptography
  description: Exchanging keys with security based on physics.
  aliases: [quantum key distribution]
  broader: [Cryptography]
  requires: [Quantum computing, Encryption]
- name: Identity and access management
  description: Controlling who may use which systems.
  aliases: [IAM, identity management, access management, identity providers]
  roles: [IAM engineer]
  broader: [Cybersecurity]
  requires: [Authentication, Access control]
- name: Authentication
  description: Verifying that someone is who they claim.
  aliases: [user authentication, authentication and authorization]
  in_context: [Authentication]
  broader: [Identity and access management]
  requires: [Security principles]
- name: Multi-factor authentication
  description: Requiring more than one proof of identity.
  aliases: [two-factor authentication, 2FA, multifactor authentication, FIDO2, passkeys, WebAuthn]
  in_context: [MFA]
  broader: [Authentication]
  requires: [Authentication]
- name: Single sign-on
  description: Logging in once to reach many applications.
  aliases: [SSO, identity federation, federated identity, SCIM]
  broader: [Authentication]
  requires: [Authentication]
- name: SAML
  description: A standard for exchanging sign-in assertions.
  kind: tool
  broader: [Single sign-on]
  requires: [Authentication, XML]
- name: OAuth
  description: A standard for delegating access between applications.
  kind: tool
  aliases: [OAuth2, OpenID Connect, OIDC]
  broader: [Authentication]
  requires: [Authentication, HTTP]
- name: Password security
  description: Choosing, storing and protecting passwords.
  aliases: [password hashing, password cracking, password managers, Hashcat]
  except: [password securities]
  broader: [Authentication]
- name: Biometric authentication
  description: Verifying identity from fingerprints, faces or voices.
  aliases: [fingerprint recognition, iris recognition, biometric systems]
  broader: [Authentication]
  requires: [Authentication]
- name: Kerberos
  description: A ticket-based protocol for network authentication.
  kind: tool
  aliases: [NTLM]
  broader: [Authentication]
  requires: [Authentication, Symmetric cryptography]
- name: JSON Web Tokens
  description: Signed tokens that carry a user's identity.
  kind: tool
  aliases: [JWT]
  broader: [Authentication]
  requires: [JSON, HTTP]
- name: Okta
  description: A hosted service for workforce and customer identity.
  kind: tool
  broader: [Identity and access management]
  requires: [Single sign-on]
- name: Access control
  description: Deciding what each user may read or change.
  aliases: [access control lists, access control models]
  in_context: [Access control]
  broader: [Identity and access management]
  requires: [Security principles]
- name: Role-based access control
  description: Granting permissions through roles.
  aliases: [RBAC, ABAC, attribute-based access control]
  broader: [Access control]
  requires: [Access control]
- name: Security models
  description: Formal rules for how information may flow.
  aliases: [Bell-LaPadula, mandatory access control, information flow control, multilevel security, discretionary access control]
  broader: [Access control]
  requires: [Access control]
- name: Privileged access management
  description: Guarding administrators' powerful accounts.
  aliases: [BeyondTrust, privileged access]
  in_context: [PAM]
  broader: [Identity and access management]
  requires: [Access control]
- name: CyberArk
  description: A product for protecting privileged accounts.
  kind: tool
  broader: [Privileged access management]
  requires: [Access control]
- name: Identity governance
  description: Reviewing and certifying who has access.
  aliases: [SailPoint, Saviynt, access reviews, identity lifecycle]
  broader: [Identity and access management]
  requires: [Role-based access control]
- name: Network security
  description: Defending networks and the data that crosses them.
  aliases: [network defense, securing networks, internet security, perimeter security]
  roles: [network security engineer]
  broader: [Cybersecurity]
  requires: [Computer networking, Security principles]
- name: Firewalls
  description: Filtering traffic between networks by rule.
  aliases: [packet filtering, iptables, next-generation firewalls, NGFW, Cisco ASA, pfSense]
  in_context: [Firewalls]
  broader: [Network security]
  requires: [TCP/IP]
- name: Palo Alto firewalls
  description: Firewalls and security services from Palo Alto Networks.
  kind: tool
  aliases: [Palo Alto Networks, Prisma Access, GlobalProtect]
  broader: [Firewalls]
  requires: [Firewalls]
- name: Fortinet
  description: Firewalls and network security appliances.
  kind: tool
  aliases: [FortiGate]
  broader: [Firewalls]
  requires: [Firewalls]
- name: Virtual private networks
  description: Encrypted tunnels across public networks.
  aliases: [VPN, VPNs, WireGuard]
  broader: [Network security]
  requires: [TCP/IP, Encryption]
- name: IPsec
  description: Protocols that encrypt traffic at the network layer.
  kind: tool
  broader: [Virtual private networks]
  requires: [TCP/IP, Encryption]
- name: Intrusion detection
  description: Spotting and blocking attacks as they happen.
  aliases: [intrusion prevention, IDS/IPS, IPS/IDS, Suricata, Zeek]
  in_context: [IDS]
  broader: [Network security]
  requires: [TCP/IP, Cyber threats]
- name: Honeypots
  description: Decoy systems that attract and reveal attackers.
  aliases: [honeynets, deception technology]
  broader: [Intrusion detection]
  requires: [Intrusion detection]
- name: Snort
  description: An open-source network intrusion detector.
  kind: tool
  in_context: [Snort]
  broader: [Intrusion detection]
  requires: [TCP/IP]
- name: Network segmentation
  description: Isolating parts of a network to contain attacks.
  aliases: [microsegmentation, micro-segmentation]
  in_context: [DMZ]
  broader: [Network security]
  requires: [Firewalls, Virtual LANs]
- name: Wireless security
  description: Protecting radio networks from intrusion.
  aliases: [WPA2, WPA3, wireless network security, Wi-Fi security]
  broader: [Network security]
  requires: [Wireless networking, Encryption]
- name: Email security
  description: Protecting mail from spoofing and malicious content.
  aliases: [DMARC, DKIM, Proofpoint, Mimecast]
  broader: [Network security]
  requires: [Domain Name System, Social engineering]
- name: Network access control
  description: Admitting only authorized devices to a network.
  aliases: [802.1X, Cisco ISE, TACACS, TACACS+, RADIUS server]
  broader: [Network security]
  requires: [Authentication, Network switching]
- name: Application security
  description: Finding and preventing flaws in software.
  aliases: [AppSec, software security, product security, secure software]
  roles: [application security engineer, product security engineer]
  broader: [Cybersecurity]
  requires: [Programming, Security principles]
- name: Secure coding
  description: Writing programs that resist attack.
  aliases: [secure programming, secure software development, secure code, input validation, secure SDLC, defensive programming, secure development lifecycle]
  broader: [Application security]
  requires: [Programming, Security principles]
- name: Web application security
  description: Protecting websites and their users from attack.
  aliases: [web security, browser security]
  broader: [Application security]
  requires: [Web development, HTTP]
- name: Injection attacks
  description: Smuggling commands into a program through its input.
  aliases: [SQL injection, command injection, code injection]
  broader: [Web application security]
  requires: [SQL]
- name: Cross-site scripting
  description: Attacks that run hostile code in a visitor's browser.
  aliases: [XSS]
  broader: [Web application security]
  requires: [JavaScript, HTTP]
- name: Web application firewalls
  description: Filtering hostile requests before they reach a website.
  aliases: [WAF, bot mitigation]
  broader: [Web application security]
  requires: [Firewalls, HTTP]
- name: API security
  description: Protecting service interfaces from abuse.
  aliases: [secure APIs]
  broader: [Web application security]
  requires: [REST APIs, Authentication]
- name: Cross-site request forgery
  description: Tricking a browser into making unwanted requests.
  aliases: [CSRF, same-origin policy, clickjacking]
  broader: [Web application security]
  requires: [Session management]
- name: OWASP Top 10
  description: The commonest security risks of web applications.
  kind: tool
  aliases: [OWASP, OWASP Top Ten]
  broader: [Web application security]
  requires: [Web development]
- name: Memory safety
  description: Preventing attacks that corrupt a program's memory.
  aliases: [memory corruption, control flow integrity, ASLR]
  broader: [Application security]
  requires: [Pointers, Assembly language]
- name: Buffer overflows
  description: Attacks that write past the end of memory buffers.
  aliases: [stack smashing, heap overflows]
  broader: [Memory safety]
  requires: [Pointers, Calling conventions]
- name: Application security testing
  description: Scanning code and running software for flaws.
  aliases: [SAST, DAST, Snyk, Veracode, Checkmarx, Semgrep, security testing, secure code review]
  broader: [Application security]
  requires: [Secure coding]
- name: DevSecOps
  description: Building security checks into software delivery.
  roles: [devsecops engineer]
  broader: [Application security]
  requires: [Continuous integration and delivery, Application security]
- name: Software supply chain security
  description: Guarding against compromised dependencies and builds.
  aliases: [SBOM, software composition analysis, software bill of materials, dependency scanning]
  broader: [Application security]
  requires: [Build automation, Security principles]
- name: Operating system security
  description: Isolating and protecting programs on one machine.
  aliases: [OS security, SELinux, Linux security, Windows security, host security]
  broader: [Cybersecurity]
  requires: [Operating systems, Access control]
- name: System hardening
  description: Removing weaknesses from a system's configuration.
  aliases: [security hardening, server hardening, CIS benchmarks, STIG, STIGs, OS hardening, secure configuration, security baselines]
  broader: [Operating system security]
  requires: [System administration, Security principles]
- name: Sandboxing
  description: Confining untrusted programs so they cannot do harm.
  aliases: [seccomp, software fault isolation]
  broader: [Operating system security]
  requires: [Processes and threads, Access control]
- name: Endpoint security
  description: Defending laptops, phones and servers individually.
  aliases: [endpoint protection, endpoint detection and response, EDR, XDR, antivirus, anti-virus, SentinelOne, anti-malware]
  broader: [Cybersecurity]
  requires: [Malware]
- name: CrowdStrike
  description: A hosted service for endpoint detection and response.
  kind: tool
  broader: [Endpoint security]
  requires: [Endpoint security]
- name: Microsoft Defender
  description: Microsoft's products for detecting and blocking attacks.
  kind: tool
  aliases: [Windows Defender, Defender for Endpoint]
  broader: [Endpoint security]
  requires: [Microsoft Windows]
- name: Mobile security
  description: Protecting phones and their apps.
  aliases: [mobile device security, mobile application security]
  broader: [Cybersecurity]
  requires: [Security principles]
- name: Cloud security
  description: Protecting data and workloads in the cloud.
  aliases: [AWS security, infrastructure security]
  roles: [cloud security engineer]
  broader: [Cybersecurity]
  requires: [Cloud computing, Identity and access management]
- name: Container security
  description: Protecting container images and clusters.
  aliases: [Kubernetes security, image scanning for vulnerabilities, Trivy, container scanning]
  broader: [Cloud security]
  requires: [Containerization, Security principles]
- name: Cloud security posture management
  description: Finding risky settings across cloud accounts.
  aliases: [CSPM, CNAPP, Prisma Cloud, Security Hub, GuardDuty]
  in_context: [Wiz]
  broader: [Cloud security]
  requires: [Cloud security]
- name: Hardware security
  description: Protecting chips and devices from tampering.
  aliases: [root of trust]
  broader: [Cybersecurity]
  requires: [Computer architecture, Cryptography]
- name: Side-channel attacks
  description: Learning secrets from timing, power or caches.
  aliases: [side channels, timing attacks, Rowhammer, Spectre and Meltdown]
  broader: [Hardware security]
  requires: [Cache memory, Cryptography]
- name: Trusted execution environments
  description: Hardware-isolated areas for sensitive computation.
  aliases: [confidential computing, TrustZone, Intel SGX, secure enclaves, trusted platform module, remote attestation, trusted computing]
  broader: [Hardware security]
  requires: [Operating systems, Cryptography]
- name: Industrial control system security
  description: Protecting the computers that run plants and utilities.
  aliases: [ICS security, OT security, SCADA security, IEC 62443, NERC CIP, cyber-physical security, OT cybersecurity]
  in_context: [ICS]
  broader: [Cybersecurity]
  requires: [Network security]
- name: Data security
  description: Keeping stored and transmitted data from exposure.
  aliases: [securing data]
  in_context: [data classification]
  broader: [Cybersecurity]
  requires: [Encryption, Access control]
- name: Data loss prevention
  description: Stopping sensitive data from leaving an organization.
  aliases: [Microsoft Purview, data exfiltration]
  in_context: [DLP]
  broader: [Data security]
  requires: [Data security]
- name: Privacy engineering
  description: Building systems that protect personal data.
  aliases: [privacy by design, privacy-preserving, privacy-enhancing technologies]
  roles: [privacy engineer]
  broader: [Cybersecurity]
  requires: [Security principles]
- name: Differential privacy
  description: Adding noise so statistics reveal no individual.
  broader: [Privacy engineering]
  requires: [Probability, Algorithms]
- name: Anonymous communication
  description: Hiding who is talking to whom online.
  aliases: [onion routing, Tor network, anonymity networks]
  broader: [Privacy engineering]
  requires: [Public-key cryptography, TCP/IP]
- name: Data anonymization
  description: Removing what identifies people in a data set.
  aliases: [anonymization, de-identification, k-anonymity, pseudonymization, data masking]
  broader: [Privacy engineering]
  requires: [Databases]
- name: Penetration testing
  description: Attacking systems with permission to find weaknesses.
  aliases: [pen testing, pentesting, ethical hacking, penetration tests, offensive security, pentest, capture the flag, bug bounty]
  roles: [penetration tester, ethical hacker]
  broader: [Cybersecurity]
  requires: [Network security, Linux, Scripting]
- name: Red teaming
  description: Imitating a real adversary to test defenses.
  aliases: [red team, adversary emulation, purple team, Cobalt Strike]
  broader: [Penetration testing]
  requires: [Penetration testing]
- name: Network reconnaissance
  description: Mapping a target's hosts and services.
  aliases: [port scanning, network scanning]
  broader: [Penetration testing]
  requires: [TCP/IP]
- name: Nmap
  description: A tool for discovering hosts and services.
  kind: tool
  broader: [Network reconnaissance]
  requires: [TCP/IP]
- name: Exploit development
  description: Turning software flaws into working attacks.
  aliases: [binary exploitation, shellcode, return-oriented programming, software exploitation]
  in_context: [vulnerability research]
  roles: [vulnerability researcher, security researcher]
  broader: [Penetration testing]
  requires: [Memory safety, Assembly language]
- name: Software reverse engineering
  description: Working out how a program behaves from its binary.
  aliases: [IDA Pro, binary analysis, disassemblers, decompilation]
  in_context: [reverse engineering]
  broader: [Cybersecurity]
  requires: [Assembly language, C]
- name: Malware analysis
  description: Dissecting malicious programs to understand them.
  aliases: [YARA]
  roles: [malware analyst]
  broader: [Software reverse engineering]
  requires: [Malware, Software reverse engineering]
- name: Ghidra
  description: A suite for analyzing compiled programs.
  kind: tool
  broader: [Software reverse engineering]
  requires: [Assembly language]
- name: Metasploit
  description: A framework for testing known exploits.
  kind: tool
  broader: [Penetration testing]
  requires: [Linux, TCP/IP]
- name: Burp Suite
  description: A toolkit for testing web application security.
  kind: tool
  aliases: [OWASP ZAP, BurpSuite]
  broader: [Penetration testing]
  requires: [Web application security]
- name: Kali Linux
  description: A Linux distribution for security testing.
  kind: tool
  broader: [Penetration testing]
  requires: [Linux]
- name: Privilege escalation
  description: Gaining more access than was granted.
  aliases: [post-exploitation]
  broader: [Penetration testing]
  requires: [Operating system security]
- name: Vulnerability management
  description: Finding, ranking and fixing known weaknesses.
  aliases: [vulnerability scanning, vulnerability remediation, security vulnerabilities, vulnerability scans, CVSS, Rapid7, software vulnerabilities]
  in_context: [vulnerability assessment, vulnerability analysis, CVE]
  broader: [Cybersecurity]
  requires: [Cyber threats, Computer networking]
- name: Nessus
  description: A scanner for known vulnerabilities.
  kind: tool
  in_context: [Tenable]
  broader: [Vulnerability management]
  requires: [TCP/IP]
- name: Qualys
  description: A hosted service for vulnerability scanning.
  kind: tool
  broader: [Vulnerability management]
  requires: [TCP/IP]
- name: Security operations
  description: Monitoring for attacks and responding to them daily.
  aliases: [security operations center, SecOps, security monitoring, blue team, security alerts]
  in_context: [security events, Security operations]
  roles: [SOC analyst, security analyst]
  broader: [Cybersecurity]
  requires: [Network security, Cyber threats]
- name: Security information and event management
  description: Correlating logs to reveal attacks.
  aliases: [SIEM, QRadar, ArcSight, LogRhythm]
  broader: [Security operations]
  requires: [Log management, Cyber threats]
- name: Microsoft Sentinel
  description: Microsoft's cloud service for security event analysis.
  kind: tool
  aliases: [Azure Sentinel]
  broader: [Security information and event management]
  requires: [Log management]
- name: Threat detection
  description: Searching systems for signs of attackers.
  aliases: [detection engineering, indicators of compromise]
  in_context: [Threat detection, detection and response]
  roles: [threat hunter, detection engineer]
  broader: [Security operations]
  requires: [Intrusion detection, Log management]
- name: Threat hunting
  description: Searching actively for attackers who evaded alarms.
  broader: [Threat detection]
  requires: [Threat intelligence, Log management]
- name: Threat intelligence
  description: Studying attackers' aims and methods.
  aliases: [cyber threat intelligence]
  in_context: [threat actors, TTPs, threat analysis]
  roles: [threat intelligence analyst]
  broader: [Security operations]
  requires: [Cyber threats]
- name: MITRE ATT&CK
  description: A catalog of attackers' tactics and techniques.
  kind: tool
  aliases: [ATT&CK, cyber kill chain]
  broader: [Threat intelligence]
  requires: [Cyber threats]
- name: Open-source intelligence
  description: Gathering intelligence from public information.
  aliases: [OSINT, Maltego, Shodan]
  broader: [Threat intelligence]
- name: Security incident response
  description: Containing and recovering from security breaches.
  aliases: [cyber incident response, DFIR, data breaches, CSIRT]
  in_context: [incident response, security incidents, incident handling, threat response, threat investigation]
  roles: [incident responder]
  broader: [Security operations]
  requires: [Cyber threats, Network security]
- name: Security orchestration
  description: Automating the steps of a security response.
  aliases: [security automation, XSOAR]
  in_context: [SOAR]
  broader: [Security operations]
  requires: [Security incident response, Scripting]
- name: Digital forensics
  description: Recovering and examining evidence from computers.
  aliases: [computer forensics, cyber forensics, digital evidence, FTK]
  roles: [digital forensics analyst, digital forensic examiner]
  broader: [Cybersecurity]
  requires: [Computer fundamentals, Security principles]
- name: Network forensics
  description: Reconstructing an attack from network records.
  broader: [Digital forensics]
  requires: [Packet analysis]
- name: Memory forensics
  description: Recovering evidence from a computer's working memory.
  broader: [Digital forensics]
  requires: [Virtual memory, Digital forensics]
- name: Mobile forensics
  description: Recovering evidence from phones and tablets.
  aliases: [Cellebrite, mobile device forensics]
  broader: [Digital forensics]
  requires: [Digital forensics]
- name: Security governance
  description: Directing security through policy, risk and compliance.
  aliases: [information security management, 'governance, risk, and compliance', security compliance, security frameworks, cybersecurity management]
  in_context: [security standards, GRC]
  roles: [chief information security officer, CISO, information security manager, GRC analyst, information systems security officer, ISSO]
  broader: [Cybersecurity]
  requires: [Security principles]
- name: Embedded security
  description: Protecting connected devices and their firmware.
  aliases: [IoT security, firmware security, automotive cybersecurity, ISO 21434, medical device cybersecurity]
  broader: [Cybersecurity]
  requires: [Security principles, Embedded systems]
- name: Usable security
  description: Designing protections that people can actually use.
  aliases: [usable privacy, human factors in cybersecurity]
  broader: [Cybersecurity]
  requires: [Security principles]
- name: Data privacy
  description: Handling personal information lawfully and with care.
  aliases: [information privacy, personally identifiable information, privacy compliance, CCPA]
  in_context: [PII, data protection, privacy and security, security and privacy, Data privacy]
  roles: [privacy analyst, data protection officer]
  broader: [Cybersecurity]
- name: General Data Protection Regulation
  description: The European Union's rules for personal data.
  kind: tool
  in_context: [gdpr]
  broader: [Data privacy]
- name: Security risk assessment
  description: Judging the likelihood and cost of security failures.
  aliases: [cyber risk, cybersecurity risk, security risk management, IT risk]
  in_context: [security risks, security reviews, security assessments]
  broader: [Security governance]
  requires: [Cyber threats, Security principles]
- name: Security auditing
  description: Checking that security controls exist and work.
  in_context: [security audits]
  broader: [Security governance]
  requires: [Security principles]
- name: NIST security frameworks
  description: United States standards for managing cybersecurity risk.
  kind: tool
  aliases: [NIST Cybersecurity Framework, NIST CSF, NIST 800-53, NIST SP 800, FISMA]
  in_context: [NIST]
  broader: [Security governance]
  requires: [Security principles]
- name: ISO 27001
  description: The international standard for information security management.
  kind: tool
  aliases: [ISO27001, ISO/IEC 27001, ISO 27002]
  broader: [Security governance]
  requires: [Security principles]
- name: SOC 2
  description: An audit standard for service providers' controls.
  kind: tool
  aliases: [SOC2]
  broader: [Security governance]
  requires: [Security principles]
- name: PCI DSS
  description: The security standard for handling payment cards.
  kind: tool
  aliases: [PCI compliance]
  broader: [Security governance]
  requires: [Security principles]
- name: FedRAMP
  description: The United States security approval for cloud services.
  kind: tool
  broader: [Security governance]
  requires: [Cloud security]
- name: Security policy
  description: Writing the rules that protect an organization's information.
  aliases: [information security policies, cybersecurity policy, acceptable use policies]
  broader: [Security governance]
  requires: [Security principles]
- name: Security authorization
  description: Documenting controls so that a system may operate.
  aliases: [NIST RMF, authority to operate, system security plans, eMASS, POA&M]
  in_context: [RMF, ATO]
  roles: [information systems security officer, ISSO]
  broader: [Security governance]
  requires: [Security risk assessment]
- name: Third-party security risk
  description: Assessing the security of suppliers and partners.
  aliases: [vendor security, security questionnaires, vendor security assessments]
  broader: [Security governance]
  requires: [Security risk assessment]
- name: IT auditing
  description: Examining the controls over an organization's systems.
  aliases: [IT audits, information systems auditing, information systems audit, IT general controls, ITGC, IT controls]
  roles: [IT auditor]
  broader: [Security governance]
  requires: [Information systems, Security principles]
- name: Business continuity planning
  description: Preparing an organization to keep working through disruption.
  aliases: [business continuity, business impact analysis, BCDR, continuity of operations]
  broader: [Security governance]
- name: CMMC
  description: The cybersecurity standard for United States defense suppliers.
  kind: tool
  aliases: [NIST 800-171]
  broader: [Security governance]
  requires: [Security principles]
