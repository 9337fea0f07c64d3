field: Cloud and DevOps
origin: model-written
skills:
- name: Cloud computing
  description: Renting computing, storage and services over the internet.
  aliases: [cloud platforms, cloud services, cloud technologies, cloud infrastructure, cloud environments, public cloud, cloud providers, cloud-based services, cloud solutions, cloud systems]
  roles: [cloud engineer, cloud architect, cloud administrator]
  broader: [Computer science]
  requires: [Computer fundamentals]
- name: Cloud architecture
  description: Designing reliable, economical systems from cloud services.
  aliases: [cloud design, well-architected framework, landing zones]
  roles: [cloud architect, solutions architect, infrastructure architect, AWS architect, Azure architect, DevOps architect, storage architect]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: Hybrid cloud
  description: Combining private data centers with public clouds.
  aliases: [multi-cloud, multicloud, private cloud]
  broader: [Cloud architecture]
  requires: [Cloud computing]
- name: Cloud migration
  description: Moving applications and data to the cloud.
  aliases: [cloud adoption, cloud transformation]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: Cloud cost management
  description: Tracking and reducing spending on cloud services.
  aliases: [FinOps, cloud cost optimization, cloud costs]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: Cloud storage
  description: Keeping files and objects in hosted storage services.
  aliases: [Azure Blob Storage, Google Cloud Storage, blob storage]
  broader: [Cloud computing]
- name: Cloud networking
  description: Connecting and isolating resources in the cloud.
  aliases: [virtual private cloud, VPC, VPCs, ExpressRoute, VNet]
  broader: [Cloud computing]
  requires: [IP addressing, Cloud computing]
- name: Amazon VPC
  description: Amazon's isolated virtual networks.
  kind: tool
  aliases: [AWS VPC, Transit Gateway]
  broader: [Cloud networking]
  requires: [Subnetting, Amazon Web Services]
- name: Serverless computing
  description: Running code on demand without managing servers.
  aliases: [serverless, function as a service, Cloud Functions]
  broader: [Cloud computing]
  requires: [Programming, Cloud computing]
- name: Multi-tenant architecture
  description: Serving many customers from one shared application.
  aliases: [multi-tenancy, multitenancy, SaaS architecture]
  in_context: [multi-tenant]
  broader: [Cloud architecture]
  requires: [Software architecture]
- name: Autoscaling
  description: Adding and removing servers as demand changes.
  aliases: [auto scaling, Karpenter, elastic scaling]
  broader: [Cloud architecture]
  requires: [Load balancing]
- name: Edge computing
  description: Processing data close to where it is produced.
  aliases: [fog computing]
  broader: [Cloud computing]
  requires: [Computer networking]
- name: Content delivery networks
  description: Serving content from servers near its readers.
  aliases: [CloudFront, content distribution networks]
  in_context: [CDN]
  broader: [Cloud computing]
  requires: [HTTP, Domain Name System]
- name: Cloudflare
  description: A network that speeds up and protects websites.
  kind: tool
  aliases: [Cloudflare Workers]
  broader: [Content delivery networks]
  requires: [Domain Name System]
- name: Amazon Web Services
  description: Amazon's cloud computing platform.
  kind: tool
  aliases: [AWS, AWS services, AWS cloud]
  except: [AWS D1.1, AWS welding, AWS certified welder, AWS certified welding inspector]
  roles: [aws engineer]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: Amazon EC2
  description: Amazon's rentable virtual servers.
  kind: tool
  aliases: [EC2]
  broader: [Amazon Web Services]
  requires: [Virtualization]
- name: Amazon S3
  description: Amazon's object storage service.
  kind: tool
  aliases: [AWS S3]
  in_context: [S3]
  broader: [Amazon Web Services]
  requires: [Cloud storage]
- name: AWS Lambda
  description: Amazon's service for running functions on demand.
  kind: tool
  aliases: [Lambda functions]
  in_context: [Lambda]
  broader: [Amazon Web Services]
  requires: [Serverless computing]
- name: Amazon RDS
  description: Amazon's managed relational databases.
  kind: tool
  aliases: [AWS RDS]
  in_context: [RDS]
  broader: [Amazon Web Services]
  requires: [Relational databases]
- name: Amazon ECS
  description: Amazon's service for running containers.
  kind: tool
  aliases: [Fargate, AWS ECS]
  in_context: [ECS]
  broader: [Amazon Web Services]
  requires: [Docker]
- name: Amazon CloudWatch
  description: Amazon's service for metrics, logs and alarms.
  kind: tool
  aliases: [CloudWatch, CloudTrail]
  broader: [Amazon Web Services]
  requires: [Amazon Web Services]
- name: AWS Step Functions
  description: Amazon's service for coordinating serverless workflows.
  kind: tool
  broader: [Amazon Web Services]
  requires: [AWS Lambda]
- name: AWS Identity and Access Management
  description: Amazon's service for cloud users and permissions.
  kind: tool
  aliases: [AWS IAM]
  broader: [Amazon Web Services]
  requires: [Access control]
- name: Microsoft Azure
  description: Microsoft's cloud computing platform.
  kind: tool
  aliases: [Azure, MS Azure, Azure cloud]
  roles: [azure engineer, azure administrator]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: Azure Functions
  description: Microsoft's service for running functions on demand.
  kind: tool
  broader: [Microsoft Azure]
  requires: [Serverless computing]
- name: Azure App Service
  description: Microsoft's managed hosting for web applications.
  kind: tool
  broader: [Microsoft Azure]
  requires: [Web development, Microsoft Azure]
- name: Azure Monitor
  description: Microsoft's service for cloud metrics and logs.
  kind: tool
  aliases: [Application Insights, KQL, Kusto]
  broader: [Microsoft Azure]
  requires: [Microsoft Azure]
- name: Google Cloud
  description: Google's cloud computing platform.
  kind: tool
  aliases: [Google Cloud Platform, App Engine, Compute Engine]
  in_context: [GCP]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: Google Cloud Run
  description: Google's service for running containers on demand.
  kind: tool
  aliases: [Cloud Run]
  broader: [Google Cloud]
  requires: [Docker]
- name: Oracle Cloud Infrastructure
  description: Oracle's cloud computing platform.
  kind: tool
  in_context: [OCI]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: OpenStack
  description: Open-source software for running private clouds.
  kind: tool
  broader: [Cloud computing]
  requires: [Virtualization, Linux]
- name: Application hosting platforms
  description: Services that deploy an application straight from its code.
  aliases: [Heroku, Vercel, Netlify, Cloud Foundry, Elastic Beanstalk, DigitalOcean]
  broader: [Cloud computing]
  requires: [Web development]
- name: Virtualization
  description: Running several simulated computers on one machine.
  aliases: [virtual machines, hypervisors, server virtualization, Xen, VirtualBox]
  in_context: [VMs]
  except: [data virtualization]
  broader: [Cloud computing]
  requires: [Computer fundamentals]
- name: Cloud service models
  description: Renting infrastructure, platforms or finished software.
  aliases: [IaaS, PaaS, infrastructure as a service, platform as a service, cloud deployment models]
  broader: [Cloud computing]
  requires: [Computer fundamentals]
- name: Cloud-native development
  description: Building applications designed for elastic cloud platforms.
  aliases: [cloud-native, twelve-factor, 12-factor, cloud applications, cloud-based applications, cloud development]
  broader: [Cloud computing]
  requires: [Containerization, Microservices]
- name: Cloud administration
  description: Provisioning and running an organization's cloud resources.
  aliases: [cloud operations, CloudOps, cloud management, cloud governance]
  roles: [cloud administrator, cloud engineer]
  broader: [Cloud computing]
  requires: [System administration, Cloud computing]
- name: IBM Cloud
  description: IBM's cloud computing platform.
  kind: tool
  aliases: [Bluemix]
  broader: [Cloud computing]
  requires: [Cloud computing]
- name: VMware
  description: A suite of products for virtual servers.
  kind: tool
  aliases: [vSphere, ESXi, vCenter, vSAN]
  broader: [Virtualization]
  requires: [Virtualization]
- name: Hyper-V
  description: Microsoft's hypervisor for Windows.
  kind: tool
  broader: [Virtualization]
  requires: [Virtualization]
- name: Virtual desktop infrastructure
  description: Delivering desktops from central servers.
  aliases: [VDI, virtual desktops, desktop virtualization]
  broader: [Virtualization]
  requires: [Virtualization]
- name: Citrix
  description: Products that deliver remote applications and desktops.
  kind: tool
  aliases: [XenApp, XenDesktop]
  broader: [Virtual desktop infrastructure]
  requires: [Windows Server]
- name: Kernel-based Virtual Machine
  description: The hypervisor built into Linux.
  kind: tool
  aliases: [QEMU, libvirt, Proxmox]
  in_context: [KVM]
  broader: [Virtualization]
  requires: [Linux, Virtualization]
- name: Hyperconverged infrastructure
  description: Combining compute and storage in one managed cluster.
  aliases: [hyperconverged, Nutanix, VxRail]
  broader: [Virtualization]
  requires: [Virtualization, Storage administration]
- name: Containerization
  description: Packaging software with everything it needs to run.
  aliases: [containerized, Linux containers, container images, container runtimes]
  in_context: [containers, container technologies]
  broader: [DevOps]
  requires: [Linux]
- name: Docker
  description: The standard tool for building and running containers.
  kind: tool
  aliases: [Docker Compose, Dockerfiles, Podman, containerd]
  broader: [Containerization]
  requires: [Command line, Linux]
- name: Container orchestration
  description: Scheduling and managing containers across many machines.
  aliases: [Docker Swarm, Mesos, cluster management]
  broader: [Containerization]
  requires: [Containerization]
- name: Kubernetes
  description: The standard system for running containers at scale.
  kind: tool
  aliases: [K8s, kubectl]
  broader: [Container orchestration]
  requires: [Docker, Computer networking]
- name: Helm
  description: A package manager for Kubernetes.
  kind: tool
  aliases: [Helm charts, Kustomize]
  in_context: [Helm]
  broader: [Kubernetes]
  requires: [Kubernetes]
- name: OpenShift
  description: Red Hat's enterprise Kubernetes platform.
  kind: tool
  broader: [Kubernetes]
  requires: [Kubernetes]
- name: Amazon EKS
  description: Amazon's managed Kubernetes service.
  kind: tool
  aliases: [EKS, Elastic Kubernetes Service]
  broader: [Kubernetes]
  requires: [Kubernetes, Amazon Web Services]
- name: Azure Kubernetes Service
  description: Microsoft's managed Kubernetes service.
  kind: tool
  aliases: [AKS]
  broader: [Kubernetes]
  requires: [Kubernetes, Microsoft Azure]
- name: Google Kubernetes Engine
  description: Google's managed Kubernetes service.
  kind: tool
  aliases: [GKE, Anthos]
  broader: [Kubernetes]
  requires: [Kubernetes, Google Cloud]
- name: Kubernetes operators
  description: Custom controllers that automate running an application.
  aliases: [custom resource definitions, CRDs, Kubernetes controllers, Crossplane]
  broader: [Kubernetes]
  requires: [Kubernetes, Programming]
- name: Service mesh
  description: A layer that manages traffic between services.
  aliases: [Linkerd]
  in_context: [Envoy]
  broader: [Container orchestration]
  requires: [Kubernetes, Microservices]
- name: Istio
  description: A service mesh for Kubernetes.
  kind: tool
  broader: [Service mesh]
  requires: [Kubernetes]
- name: Container networking
  description: Connecting containers to each other and the outside.
  aliases: [Kubernetes networking, ingress controllers]
  in_context: [CNI, Cilium, Calico]
  broader: [Container orchestration]
  requires: [Containerization, TCP/IP]
- name: Service discovery
  description: Letting services find each other as they move.
  aliases: [service registry]
  broader: [Container orchestration]
  requires: [Microservices, Domain Name System]
- name: DevOps
  description: Joining development and operations to release software continuously.
  aliases: [Dev Ops, DevOps practices]
  roles: [devops engineer, platform engineer]
  broader: [Software engineering]
  requires: [Version control, Linux, Scripting]
- name: Continuous integration and delivery
  description: Building, testing and releasing every change automatically.
  aliases: [CI/CD, CICD, continuous integration, continuous delivery, continuous deployment, deployment pipelines, CI pipelines, CI/CD pipelines]
  roles: [devops engineer]
  broader: [DevOps]
  requires: [Version control]
- name: Jenkins
  description: An automation server for build pipelines.
  kind: tool
  in_context: [Jenkins]
  broader: [Continuous integration and delivery]
  requires: [Version control]
- name: GitHub Actions
  description: GitHub's service for automated workflows.
  kind: tool
  broader: [Continuous integration and delivery]
  requires: [GitHub]
- name: CircleCI
  description: A hosted service for continuous integration.
  kind: tool
  aliases: [Circle CI]
  broader: [Continuous integration and delivery]
  requires: [Git]
- name: TeamCity
  description: A build server from JetBrains.
  kind: tool
  broader: [Continuous integration and delivery]
  requires: [Version control]
- name: Azure DevOps
  description: Microsoft's suite for planning, building and releasing software.
  kind: tool
  aliases: [Team Foundation Server, TFS, Azure Pipelines, VSTS]
  broader: [Continuous integration and delivery]
  requires: [Version control]
- name: Artifact repositories
  description: Storing and distributing built software packages.
  aliases: [Artifactory, JFrog, Sonatype Nexus, container registries]
  broader: [Continuous integration and delivery]
  requires: [Build automation]
- name: AWS CodePipeline
  description: Amazon's services for building and releasing software.
  kind: tool
  aliases: [CodePipeline, CodeBuild, CodeDeploy]
  broader: [Continuous integration and delivery]
  requires: [Amazon Web Services, Version control]
- name: GitLab CI
  description: GitLab's service for delivery pipelines.
  kind: tool
  aliases: [GitLab CI/CD, GitLab pipelines]
  broader: [Continuous integration and delivery]
  requires: [Git]
- name: Spinnaker
  description: A platform for deploying to several clouds.
  kind: tool
  in_context: [Spinnaker]
  broader: [Continuous integration and delivery]
  requires: [Cloud computing]
- name: Release management
  description: Planning and controlling how software reaches production.
  aliases: [release engineering, software releases]
  in_context: [Release management]
  roles: [release engineer, release manager]
  broader: [DevOps]
  requires: [Version control, Software development life cycle]
- name: Feature flags
  description: Switching features on without redeploying.
  aliases: [feature toggles, LaunchDarkly, feature flagging]
  broader: [Release management]
  requires: [Software deployment]
- name: Progressive delivery
  description: Releasing changes to a few users first.
  aliases: [canary deployments, canary releases, blue-green deployments, rolling deployments, zero-downtime deployments]
  broader: [Release management]
  requires: [Continuous integration and delivery, Load balancing]
- name: Software deployment
  description: Installing and starting software in its working environment.
  aliases: [application deployment, deployment automation, automated deployments, deploying applications, production deployments, deploy applications]
  broader: [DevOps]
  requires: [Command line, Software development]
- name: GitOps
  description: Driving infrastructure from declarations kept in Git.
  aliases: [FluxCD]
  broader: [DevOps]
  requires: [Git, Kubernetes]
- name: Argo CD
  description: A tool that syncs Kubernetes with Git.
  kind: tool
  aliases: [ArgoCD]
  broader: [GitOps]
  requires: [Kubernetes, Git]
- name: Infrastructure as code
  description: Defining servers and networks in versioned files.
  aliases: [IaC, infrastructure automation, infrastructure provisioning]
  broader: [DevOps]
  requires: [Cloud computing, Version control, Scripting]
- name: Terraform
  description: A tool for declaring cloud infrastructure.
  kind: tool
  aliases: [Terragrunt, OpenTofu]
  broader: [Infrastructure as code]
  requires: [Cloud computing]
- name: AWS CloudFormation
  description: Amazon's templates for provisioning infrastructure.
  kind: tool
  aliases: [CloudFormation, AWS CDK]
  in_context: [CDK]
  broader: [Infrastructure as code]
  requires: [Amazon Web Services]
- name: Pulumi
  description: Infrastructure as code in general-purpose languages.
  kind: tool
  broader: [Infrastructure as code]
  requires: [Cloud computing, Programming]
- name: Azure Resource Manager
  description: Microsoft's templates for provisioning infrastructure.
  kind: tool
  aliases: [ARM templates]
  in_context: [Bicep]
  broader: [Infrastructure as code]
  requires: [Microsoft Azure]
- name: Server configuration management
  description: Keeping many machines in a declared state.
  aliases: [configuration management tools, SaltStack, configuration as code]
  in_context: [configuration management]
  broader: [Infrastructure as code]
  requires: [System administration, Scripting]
- name: Bare-metal provisioning
  description: Installing and configuring physical servers automatically.
  aliases: [PXE, IPMI, Redfish API, bare metal servers, server provisioning]
  broader: [Infrastructure as code]
  requires: [Linux administration, DHCP]
- name: Machine image building
  description: Producing repeatable images for virtual machines.
  aliases: [HashiCorp Packer, golden images, immutable infrastructure]
  in_context: [Vagrant]
  broader: [Infrastructure as code]
  requires: [Virtualization, Scripting]
- name: Policy as code
  description: Enforcing infrastructure rules with automated checks.
  aliases: [Open Policy Agent, Kyverno, compliance as code]
  broader: [Infrastructure as code]
  requires: [Infrastructure as code]
- name: Ansible
  description: An agentless tool for configuring machines.
  kind: tool
  broader: [Server configuration management]
  requires: [Linux, YAML]
- name: Puppet
  description: A tool that enforces machines' declared configuration.
  kind: tool
  in_context: [Puppet]
  broader: [Server configuration management]
  requires: [Linux]
- name: Chef Infra
  description: A Ruby-based tool for configuring servers.
  kind: tool
  in_context: [chef]
  broader: [Server configuration management]
  requires: [Linux]
- name: Platform engineering
  description: Building shared infrastructure that product teams use.
  aliases: [internal developer platforms, infrastructure engineering]
  in_context: [developer platforms]
  roles: [platform engineer, infrastructure engineer]
  broader: [DevOps]
  requires: [DevOps, Cloud computing]
- name: GPU cluster operations
  description: Running fleets of accelerators for AI workloads.
  aliases: [GPU clusters, GPU infrastructure, GPU scheduling]
  broader: [Platform engineering]
  requires: [Linux administration, Computer networking]
- name: Site reliability engineering
  description: Applying software engineering to keep services running.
  aliases: [SRE, site reliability, service reliability, production engineering practices, production reliability]
  roles: [site reliability engineer, SRE]
  broader: [DevOps]
  requires: [Linux, Programming, Computer networking]
- name: Service level objectives
  description: Setting and tracking targets for a service's reliability.
  aliases: [SLIs, error budgets, service level indicators]
  in_context: [SLO]
  broader: [Site reliability engineering]
  requires: [System monitoring]
- name: High availability
  description: Designing services to stay up through failures.
  aliases: [highly available]
  broader: [Site reliability engineering]
  requires: [Computer networking, System administration]
- name: Load balancing
  description: Spreading requests across several servers.
  aliases: [load balancers, HAProxy]
  in_context: [F5, Load balancing]
  broader: [High availability]
  requires: [Computer networking]
- name: Production incident management
  description: Restoring failed services and learning from outages.
  aliases: [blameless postmortems, production incidents, runbooks]
  in_context: [postmortems, on-call rotation, production support]
  broader: [Site reliability engineering]
  requires: [System monitoring]
- name: PagerDuty
  description: A service that alerts on-call responders.
  kind: tool
  aliases: [Opsgenie]
  broader: [Production incident management]
  requires: [System monitoring]
- name: Chaos engineering
  description: Causing failures on purpose to test resilience.
  aliases: [chaos testing, resilience testing]
  broader: [Site reliability engineering]
  requires: [Distributed systems]
- name: Observability
  description: Understanding a running system from its metrics, logs and traces.
  aliases: [observability tools, application performance monitoring, monitoring and observability]
  in_context: [APM, Observability]
  broader: [Site reliability engineering]
  requires: [System monitoring]
- name: System monitoring
  description: Watching servers and services and alerting on trouble.
  aliases: [monitoring and alerting, infrastructure monitoring, monitoring tools, application monitoring, server monitoring]
  in_context: [alerting, System monitoring]
  broader: [Site reliability engineering]
  requires: [System administration]
- name: AIOps
  description: Using machine learning to help run IT operations.
  broader: [Site reliability engineering]
  requires: [Observability, Anomaly detection]
- name: Infrastructure capacity planning
  description: Forecasting the computing resources that services will need.
  in_context: [capacity planning, capacity management]
  broader: [Site reliability engineering]
  requires: [System monitoring]
- name: Nagios
  description: A long-established tool for monitoring servers.
  kind: tool
  aliases: [Icinga]
  broader: [System monitoring]
  requires: [Linux]
- name: Zabbix
  description: An open-source tool for monitoring infrastructure.
  kind: tool
  broader: [System monitoring]
  requires: [Linux]
- name: Log management
  description: Collecting and searching the records that systems write.
  aliases: [log analysis, log aggregation, centralized logging, logging and monitoring, monitoring and logging, syslog, Fluentd]
  broader: [Observability]
  requires: [Command line]
- name: Distributed tracing
  description: Following one request across many services.
  aliases: [Zipkin]
  in_context: [Jaeger]
  broader: [Observability]
  requires: [Microservices]
- name: Prometheus
  description: An open-source system for metrics and alerts.
  kind: tool
  aliases: [PromQL]
  in_context: [Prometheus]
  broader: [Observability]
  requires: [System monitoring]
- name: Grafana
  description: A tool for dashboards of system metrics.
  kind: tool
  broader: [Observability]
  requires: [System monitoring]
- name: Datadog
  description: A hosted service for monitoring applications.
  kind: tool
  broader: [Observability]
  requires: [System monitoring]
- name: New Relic
  description: A hosted service for application performance monitoring.
  kind: tool
  aliases: [NewRelic]
  broader: [Observability]
  requires: [System monitoring]
- name: Dynatrace
  description: A platform for monitoring enterprise applications.
  kind: tool
  broader: [Observability]
  requires: [System monitoring]
- name: OpenTelemetry
  description: An open standard for traces, metrics and logs.
  kind: tool
  aliases: [OTel]
  broader: [Observability]
  requires: [Programming, System monitoring]
- name: AppDynamics
  description: A product for monitoring application performance.
  kind: tool
  broader: [Observability]
  requires: [System monitoring]
- name: Error tracking
  description: Collecting and grouping crashes from running software.
  aliases: [Crashlytics, crash reporting, Bugsnag]
  in_context: [Sentry]
  broader: [Observability]
  requires: [Debugging]
- name: Elastic Stack
  description: Tools for collecting, searching and charting logs.
  kind: tool
  aliases: [ELK, ELK stack, Kibana, Logstash]
  broader: [Log management]
  requires: [Log management]
- name: Splunk
  description: A platform for searching machine logs.
  kind: tool
  broader: [Log management]
  requires: [Log management]
- name: Software as a service
  description: Delivering software by subscription over the web.
  aliases: [SaaS applications, SaaS administration]
  in_context: [Software as a service]
  broader: [Cloud service models]
- name: Amazon SNS
  description: Amazon's service for sending notifications.
  kind: tool
  aliases: [AWS SNS]
  in_context: [SNS]
  broader: [Amazon Web Services, Publish-subscribe messaging]
- name: Amazon EventBridge
  description: Amazon's event bus.
  kind: tool
  aliases: [EventBridge]
  broader: [Amazon Web Services]
- name: Amazon Aurora
  description: Amazon's MySQL- and PostgreSQL-compatible database.
  kind: tool
  aliases: [AWS Aurora, Aurora PostgreSQL, Aurora MySQL]
  broader: [Amazon RDS]
- name: Amazon Route 53
  description: Amazon's DNS service.
  kind: tool
  aliases: [Route 53, Route53]
  broader: [Amazon Web Services]
- name: Amazon Cognito
  description: Amazon's sign-in service.
  kind: tool
  aliases: [Cognito]
  broader: [Amazon Web Services]
- name: Azure Logic Apps
  description: Microsoft's service for joining systems by workflow.
  kind: tool
  aliases: [Logic Apps]
  broader: [Microsoft Azure]
- name: Azure Event Hubs
  description: Microsoft's service for taking in streams of events.
  kind: tool
  aliases: [Event Hubs]
  broader: [Microsoft Azure]
- name: Atlassian Bamboo
  description: A build and deployment server.
  kind: tool
  in_context: [Bamboo]
  broader: [Continuous integration and delivery]
- name: Octopus Deploy
  description: A server that automates releases.
  kind: tool
  broader: [Software deployment]
- name: Oracle Solaris
  description: Oracle's Unix system.
  kind: tool
  aliases: [Solaris]
  broader: [Unix]
- name: Auth0
  description: A hosted sign-in service.
  kind: tool
  broader: [Identity and access management]
- name: Keycloak
  description: An open-source sign-in server.
  kind: tool
  broader: [Identity and access management]
